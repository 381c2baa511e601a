"""The choices that are drawn over the table: a mission, an option or a discarded hex."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from rules.core.language import N_, _, shown
from rules.planet_hexx.actions import Action, Verb
from rules.planet_hexx.dilemmas import Choose
from rules.planet_hexx.hand import PickDiscard
from rules.planet_hexx.pack import HexType, Mission
from rules.planet_hexx.setup import ChooseSide
from scenes.core.choices import hotspot
from scenes.planet_hexx import comic, discards, mission_file, palette, story
from scenes.planet_hexx.choices import HexxChoices
from sprites import shapes

_GAP = 26
_SOCKET = 46


def draw(ui: Frame, board: FRect, choices: HexxChoices) -> None:
    match choices.step:
        case ChooseSide() as step:
            area = board.inflate(-48, 0)
            area = area.inflate(0, min(ui.grown(800, 0.4) - area.h, -30))
            boxes = widgets.columns(area, 2, _GAP)
            for side, mission in enumerate(step.sides(choices.state)):
                paint = partial(_paint_mission, ui, boxes[side], mission)
                _offer(ui, boxes[side], choices, Action(Verb.SIDE, side), paint)
        case PickDiscard():
            discards.offer(ui, board.inflate(-20, -20), choices)


_SEVERAL = {
    HexType.PLANET: N_("{count} Planets!"),
    HexType.SPACE: N_("{count} Spaces!"),
    HexType.ALIEN: N_("{count} Aliens!"),
    HexType.DILEMMA: N_("{count} Dilemmas!"),
    HexType.OBJECT: N_("{count} Objects!"),
}


def draw_options(ui: Frame, column: FRect, choices: HexxChoices) -> float:
    """Draw a dilemma's two options at the foot of a column, and return the height that they take.

    There they hide neither the galaxy nor the hand, on which the choice may depend.
    """
    if not isinstance(choices.step, Choose):
        return 0
    options, width = choices.step.options(), column.w - 2 * widgets.GAP
    tall = max(ui.paragraph_height(text, theme.STRONG, width - 40) for text in options) + 44
    backing = column.move_to(h=2 * tall + _GAP + 2 * widgets.GAP + 6).move_to(bottom=column.bottom)
    ui.add(Hotspot("options", backing, focusable=False))
    ui.panel(backing, ui.skin.well, palette.YELLOW, line=2)
    first = FRect(column.x + widgets.GAP, backing.y + widgets.GAP, width - 4, tall)
    for option, text in enumerate(options):
        box = first.move(0, option * (tall + _GAP))
        _offer(ui, box, choices, Action(Verb.OPTION, option), partial(_paint_option, ui, box, text))
    comic.shout(ui, _("OR"), (first.centerx, first.bottom + _GAP / 2), 1, size=24)
    return backing.h + widgets.GAP


def _offer(
    ui: Frame, box: FRect, choices: HexxChoices, action: Action, paint: Callable[[], None]
) -> None:
    pointed = ui.add(hotspot(choices, action, box))

    def sheet() -> None:
        comic.paper(ui, box, theme.WHITE if pointed else palette.PAPER, palette.ORANGE)
        paint()
        if pointed:
            ui.panel(box.inflate(8, 8), shapes.CLEAR, palette.YELLOW, 9, 5)

    ui.layer(("sheet", action.target), box.inflate(18, 18), (choices, pointed), sheet)


def _paint_mission(ui: Frame, box: FRect, mission: Mission) -> None:
    band = FRect(box.topleft, (box.w, 84))
    ui.panel(band, palette.YELLOW, palette.INK, 6, 3)
    ui.text(f"{shown(mission.name)} ", palette.HEADLINE, band.center, palette.INK, 0.5, band.w - 30)
    middle = Vector2(box.centerx, band.bottom + 150)
    ui.stamp(comic.burst((ui.px(box.w - 20), ui.px(300)), (255, 214, 140)), middle)
    for kind, count in Counter(mission.edges).most_common(1):
        if count > 1:  # Missions differ in play only by this.
            at = box.right - 96, band.bottom + 52
            comic.shout(ui, _SEVERAL[kind].format(count=count), at, 1, palette.TYPES[kind], 28)
    ui.sprite("planet_hexx/file.png", middle, _SOCKET * 2.1)
    comic.letter(ui, _("FILE"), middle, 32, theme.WHITE)
    for edge, kind in enumerate(mission.edges):
        mission_file.draw_socket(ui, kind, mission_file.socket(middle, edge, _SOCKET), _SOCKET)
    area = FRect(box.x + 26, middle.y + 156, box.w - 52, 0)
    area.h = box.bottom - 18 - area.y
    words, style = story.fitted(ui, mission, [k.label for k in mission.edges], area, ui.grown(28))
    for word in words:
        story.draw(ui, mission, word, style)


def _paint_option(ui: Frame, box: FRect, text: str) -> None:
    top = box.centery - ui.paragraph_height(text, theme.STRONG, box.w - 36) / 2
    ui.paragraph(text, theme.STRONG, (box.x + 18, top), box.w - 36, palette.INK, 0.5)
