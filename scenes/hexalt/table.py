"""HEXALT's part of the table screen, which puts the other modules here together."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from engine.ui.frame import Frame
from engine.ui.hotspots import tooltip
from engine.ui.widgets import Button
from rules.core import language
from rules.core.consequences import AnyLine
from rules.core.events import Event
from rules.core.language import N_, _, ngettext
from rules.hexalt.actions import END, Verb
from rules.hexalt.contract import HexaltView
from scenes.core import dice
from scenes.core.choices import Commands
from scenes.core.ending import Stage
from scenes.core.game_table import Advice, Aside, GameTable
from scenes.core.ghosts import Ghost
from scenes.core.layout import Layout
from scenes.hexalt import animations, art, glory, hand, land
from scenes.hexalt.advice import advise
from scenes.hexalt.board import BoardPicture
from scenes.hexalt.checklist import draw_checklist
from scenes.hexalt.choices import WHOLE_SEA, HexaltChoices, Selection
from scenes.hexalt.effects import Effects
from scenes.hexalt.ending import HexaltEnding
from scenes.hexalt.ghosts import ghosts
from scenes.hexalt.island import Island
from scenes.hexalt.lifebelts import Lifebelts
from scenes.hexalt.pieces import Pieces
from scenes.hexalt.poses import Poses, Render, shake
from scenes.hexalt.seat import SEAT_HEIGHT, draw_seat, seat_key
from scenes.hexalt.skin import SKIN
from scenes.hexalt.targets import Targets

_CANCELS = {
    Verb.BUILD: N_("Stop building"),
    Verb.SAIL: N_("Stop sailing"),
    Verb.LAUNCH: N_("Either die"),
}


class HexaltTable(GameTable[HexaltView, HexaltChoices]):
    skin = SKIN
    hand_height, tools_height = 0, hand.HEIGHT
    coming_height = 86

    def __init__(self, commands: Commands) -> None:
        super().__init__(commands)
        self._island = Island()
        self.camera = self._island.camera
        self._board = BoardPicture(self._island)
        self._pieces = Pieces(self._island)
        self._targets = Targets(self._island)
        self._lifebelts = Lifebelts(self._island)
        self._advice: tuple[object, Advice | None] = None, None

    def decide(self, render: Render, previous: HexaltChoices | None) -> HexaltChoices:
        start = previous.carried_over(render.view) if previous else Selection()
        return HexaltChoices(render.view, self.commands, start, self._island.camera.shows)

    def progress(self, view: HexaltView) -> str:
        house = view.state.house
        goal = (
            _("First to {goal} glory").format(goal=house.goal)
            if house.goal
            else _("Last marble wins")
        )
        progress = _("Round {round} of {rounds}").format(round=view.round, rounds=house.last_round)
        return f"{progress}  ·  {goal}"

    def draw_board(self, ui: Frame, layout: Layout, render: Render) -> None:
        island, board, counted = self._island, render.view.state.board, render.counted.state
        choices = self.choices(render)
        wide = choices is not None and choices.selection.wide
        island.attach(ui, layout.board, render, shake(render), wide=wide)
        poses = Poses(island, render)
        # To save time, the water pauses briefly after each change and during big effects.
        fresh = ui.tween(("seen", id(render.event), ui.controls.focus), 1, 30, start=0) < 0.8
        busy = fresh or (isinstance(render.event, animations.BIG_EFFECTS) and render.t < 1)
        self._board.draw(ui, board, poses.heights, busy=busy)
        self._targets.draw_under(ui, render, choices)
        self._lifebelts.draw(ui, render)
        Effects(ui, layout, render, island).draw_under()
        self._pieces.draw_fixtures(ui, poses, counted)
        self._pieces.draw_marbles(ui, poses, counted)
        land.draw_heights(ui, island, poses.state, poses.heights)
        self._targets.draw_over(ui, render)

    def seat_height(self, ui: Frame, render: Render, seat: int, detail: int) -> float:
        return SEAT_HEIGHT - (0 if render.view.state.house.goal else 16)

    def seat_key(self, render: Render, seat: int) -> object:
        return seat_key(render.counted.state, seat)

    def draw_seat(self, ui: Frame, rect: FRect, render: Render, seat: int, detail: int) -> None:
        draw_seat(ui, rect, render.counted.state, seat)

    def seat_title(self, view: HexaltView, seat: int) -> tuple[str, str] | None:
        if view.state.players[seat].out:
            return _("Out"), _("No marble is left, in play or in reserve.")
        if view.state.is_primed(seat):
            return _("Launching"), _("The exalted marble jumps right after the next roll.")
        if view.round == 1 and (start := view.state.house.head_starts[seat]):
            return _("Head start"), _(
                "Starts with {start} glory, to make up for moving later."
            ).format(start=start)
        return (_("Sunk"), _("The boat must be raised.")) if view.state.players[seat].sunk else None

    def aside(self, render: Render) -> Aside | None:
        house = render.view.state.house
        return glory.ways_to_win(house) if house.goal else None

    def draw_coming(self, ui: Frame, room: FRect, render: Render) -> float:
        state, viewer = render.counted.state, render.view.seat
        seat = viewer if viewer >= 0 else state.turn
        title = _("YOUR WAY TO A LAUNCH") if viewer >= 0 else _("THE WAY TO A LAUNCH")
        return draw_checklist(ui, room, state, seat, title, whole=render.guided)

    def draw_hand(self, ui: Frame, layout: Layout, render: Render) -> None:
        # The last decision stays up while the viewer's step animates, or the buttons would blink.
        last, state = self.choices(render) or self.last_choices, render.view.state
        stands = last and (last.state.round, last.state.turn) == (state.round, state.actor)
        with ui.styled(SKIN.panels):
            hand.draw(ui, layout.hand, render, last if stands else None)

    def ghosts(self, ui: Frame, line: AnyLine, events: Sequence[Event]) -> Iterable[Ghost]:
        return ghosts(ui, self._island, line.before, events)

    def draw_effects(self, ui: Frame, layout: Layout, render: Render) -> None:
        Effects(ui, layout, render, self._island).draw_over()
        # The cache drops what is long unused, such as a face that has not come up for a while.
        # This comes last, so that a frame which fills the cache also reloads what it dropped.
        art.preload()
        dice.preload(ui, hand.DIE)

    def ending(self, stage: Stage[HexaltView]) -> HexaltEnding:
        return HexaltEnding(stage, self._island)

    def buttons(self, render: Render) -> list[Button]:
        if (choices := self.choices(render)) is None:
            return []
        tool = choices.selection.tool
        cancels = (
            [choices.cancel_button(_CANCELS.get(tool, _("Cancel")))] if choices.half_made else []
        )
        hidden = choices.visible(choices.selection, WHOLE_SEA)
        others = [choices.button(_("Show the whole sea"), WHOLE_SEA)] * hidden + cancels
        if tool is Verb.LAUNCH:
            return others
        about = tooltip(
            _("End your turn"),
            ngettext(
                "You have {count} move left.", "You have {count} moves left.", choices.state.moves
            ).format(count=choices.state.moves),
        )
        return [
            *others,
            choices.button(_("End turn"), END, main=True, tooltip=about, previews=True),
        ]

    def advice(self, ui: Frame, render: Render) -> Advice | None:
        if (choices := self.choices(render)) is None or render.guided:
            return None
        if self._advice[0] != (key := (choices, choices.selection, language.current())):
            self._advice = key, advise(choices, render.voice)
        return self._advice[1]
