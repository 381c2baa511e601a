"""Every hex and mission of the pack in use, and the pieces and signs of the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface, Vector2

from engine.ui.frame import Frame
from rules.core.game import Setup
from rules.core.hexes import ROOT_3
from rules.core.language import N_, _, ngettext, shown
from rules.planet_hexx.card_text import LABELS, SURPRISE
from rules.planet_hexx.pack import EDGES, ORANGE, Card, HexType, Icon, Mission, Pack
from scenes.core.course import Draw, Entry, Gallery
from scenes.planet_hexx import comic, faces, mission_file, pieces
from scenes.planet_hexx.board import closed_sign
from scenes.planet_hexx.inspector import clauses

_HEX = 2 / ROOT_3
_TYPES = {
    HexType.PLANET: N_("It holds data, and a ship that enters it must land."),
    HexType.SPACE: N_("Ships fly through it, and upload from it."),
    HexType.ALIEN: N_("Somebody that you meet."),
    HexType.DILEMMA: N_("A gamble, a hard choice or a nasty turn."),
    HexType.OBJECT: N_("A gadget, good for one use."),
}
_ICONS: dict[str, str] = {
    Icon.ENTRY: N_("Its text applies when the hex is first placed, and never again."),
    Icon.COLLECT: N_("Its text applies when you collect there."),
    Icon.THROUGH: N_("Its text applies when you fly in and out of the hex in one Move."),
    Icon.STOP: N_("Its text applies when your Move ends there."),
    Icon.START: N_("Its text applies when you start an action there."),
    Icon.UPLOAD: N_("Its text applies when you upload the hex."),
    SURPRISE: N_("Its text applies when you spring it, just after its trigger."),
}


def galleries(setup: Setup) -> list[Gallery]:
    pack = setup.cards
    assert isinstance(pack, Pack)

    def hexes(title: str, *kinds: HexType) -> Gallery:
        cards = (card for kind in kinds for card in pack.cards if card.type is kind)
        return Gallery(title, [_hex(pack, card) for card in cards], _HEX, from_pack=True)

    missions = [_mission(*sides) for file in pack.files for sides in (file.sides, file.sides[::-1])]
    return [
        hexes(_("Planets"), HexType.PLANET),
        hexes(_("Space hexes"), HexType.SPACE),
        hexes(_("Event hexes"), HexType.ALIEN, HexType.DILEMMA, HexType.OBJECT),
        Gallery(_("Missions"), missions, 1, from_pack=True),
        Gallery(_("Pieces and signs"), _pieces(pack), _HEX),
    ]


def _hex(pack: Pack, card: Card) -> Entry:
    starts = card.name in (pack.base, pack.colony)
    count = (
        _("on the table at the start")
        if starts
        else ngettext("{count} copy", "{count} copies", card.copies).format(count=card.copies)
    )
    rules = [
        _("**{label}:** {text}").format(label=LABELS[label], text=text) if label else text
        for label, text in clauses(card)
    ]
    text = [*rules, _("“{quotation}”").format(quotation=card.wit)] if card.wit else rules
    return Entry(
        card.name, f"{shown(card.type.label)}, {count}", text, _shown(partial(faces.face, card))
    )


def _mission(mission: Mission, other: Mission) -> Entry:
    pieces = mission.pieces([kind.label for kind in mission.edges])
    story = "".join(text if edge is None else f"**[{text}]**" for text, edge in pieces)
    return Entry(
        mission.name,
        _("Backs onto {other}").format(other=other.name),
        [story],
        partial(_draw_file, mission),
    )


def _draw_file(mission: Mission, ui: Frame, rect: FRect) -> None:
    middle, radius = Vector2(rect.center), rect.h / (3 * ROOT_3 + 0.1)
    ui.sprite("planet_hexx/file.png", middle, radius * 2.1)
    for edge, kind in enumerate(mission.edges):
        mission_file.draw_socket(ui, kind, mission_file.socket(middle, edge, radius), radius)


def _pieces(pack: Pack) -> list[Entry]:
    base, colony = (pack.cards[pack.number(name)] for name in (pack.base, pack.colony))

    def sign(name: str, text: str, card: Card, image: Callable[[int], Surface]) -> Entry:
        def draw(ui: Frame, rect: FRect) -> None:
            for layer in (partial(faces.thumbnail, card), image):
                _shown(layer)(ui, rect)

        return Entry(name, _("Sign"), [text], draw)

    def cube(name: str, data: int) -> Entry:
        def draw(ui: Frame, rect: FRect) -> None:
            comic.cube(ui, rect.center, rect.h * 0.8, orange=data == ORANGE)

        return Entry(name, _("Piece"), [_("It is worth {data} data.").format(data=data)], draw)

    def kind(kind: HexType, text: str) -> Entry:
        def draw(ui: Frame, rect: FRect) -> None:
            mission_file.draw_socket(ui, kind, Vector2(rect.center), rect.w / 2)

        is_map = kind in (HexType.PLANET, HexType.SPACE)
        return Entry(
            kind.label, _("Type of map hex") if is_map else _("Type of event"), [text], draw
        )

    def icon(name: str, when: str) -> Entry:
        picture = _shown(partial(faces.icon, name), 1.2)
        return Entry(LABELS[name], _("Icon"), [when], picture)

    walls = partial(faces.barriers, frozenset(range(0, EDGES, 2)))
    return [
        Entry(
            _("Ship"),
            _("Piece"),
            [_("It has its player’s colour and emblem.")],
            _shown(partial(pieces.image, 0), 1.6),
        ),
        cube(_("Clear cube"), 1),
        cube(_("Orange cube"), ORANGE),
        sign(_("Barrier"), _("Ships cannot cross a striped edge."), base, walls),
        sign(_("Lock"), _("You may not land on this planet now."), colony, closed_sign),
        *(kind(*pair) for pair in _TYPES.items()),
        *(icon(*pair) for pair in _ICONS.items()),
    ]


def _shown(image: Callable[[int], Surface], radii: float = 1) -> Draw:
    """Adapt `image`, which takes a size in pixels. `radii` is that size in radii of the hex."""
    return lambda ui, rect: ui.stamp(image(ui.px(radii * rect.w / 2)), rect.center)
