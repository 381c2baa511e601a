"""The rulebook's galleries of characters, cards, zones and pieces."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from rules.core.errors import listed
from rules.core.game import Setup
from rules.core.language import _, ngettext, pgettext
from rules.red_planet.board import PHOBOS, UNKNOWN, ZONES, Board, Ship
from rules.red_planet.characters import CHARACTERS, Character
from rules.red_planet.setup import board_for
from rules.red_planet.state import ASTRONAUTS, RESOURCE_TOKENS
from scenes.core.course import Entry, Gallery, sprite
from scenes.red_planet import cards, globe_art, pieces, words
from scenes.red_planet.cards import WideCard
from scenes.red_planet.globe import globe_of
from sprites.cache import cached

_FACE = Vector2(132, cards.HEIGHT)
_WIDE_CARD = Vector2(440, cards.HEIGHT)
_ground = cached(globe_art.ground)


def galleries(setup: Setup) -> Sequence[Gallery]:
    board = board_for(setup)
    characters = [_character(board, character) for character in CHARACTERS]
    events = [_wide_card(cards.event_card(card)) for card in board.cards]
    monopoly = _wide_card(cards.MONOPOLY, _("Open mission"))
    return (
        Gallery(_("All characters"), characters, _FACE.x / _FACE.y, from_pack=True),
        Gallery(_("All cards"), [*events, monopoly], _WIDE_CARD.x / _WIDE_CARD.y, from_pack=True),
        Gallery(_("All zones"), [_zone(board, zone) for zone in ZONES], 1, from_pack=True),
        Gallery(_("All pieces"), list(_pieces(board)), 1),
    )


def _character(board: Board, character: Character) -> Entry:
    def draw(ui: Frame, rect: FRect) -> None:
        face = cards.face(ui, board, character, rect.size, dim=False, zoom=rect.h / _FACE.y)
        ui.stamp(face, rect.center)

    return Entry(
        character.title,
        _("Number {character:d}").format(character=character),
        [board.characters[character].text],
        draw,
    )


def _wide_card(card: WideCard, kind: str = "") -> Entry:
    def draw(ui: Frame, rect: FRect) -> None:
        ui.stamp(cards.wide_card(ui, card, rect.size, rect.h / _WIDE_CARD.y), rect.center)

    return Entry(card.title, kind or card.kind, [card.text], draw)


def _zone(board: Board, zone: int) -> Entry:
    def draw(ui: Frame, rect: FRect) -> None:
        globe, radius = globe_of(board.cells), rect.w * globe_art.RADIUS_SHARE
        ui.stamp(_ground(globe, ui.px(radius)), rect.center)
        lit = globe_art.lit_zone(globe, zone, ui.px(radius), theme.WHITE, 170)
        ui.stamp(lit, rect.center + Vector2(globe.boxes[zone].center) * radius)

    seats = [str(ship.seats) for ship in board.ships if ship.printed == zone]
    ships = (
        _("Its ships seat {choices}.").format(choices=listed(seats, "and"))
        if seats
        else _("No ship is bound for it.")
    )
    if zone == PHOBOS:
        text = [_("It touches nothing, so only a ship gets there."), ships]
        return Entry(board.zones[zone], _("Moon"), text, sprite("red_planet/phobos.png", 1))
    near = listed((board.zones[other] for other in board.neighbours[zone]), "and")
    return Entry(
        board.zones[zone],
        _("Zone of Mars"),
        [_("It touches {near}.").format(near=near), ships],
        draw,
    )


def _pieces(board: Board) -> Iterator[Entry]:
    text = _("Each company has {astronauts}, marked with its colour and emblem.").format(
        astronauts=ASTRONAUTS
    )
    yield Entry(_("Astronaut"), _("Piece"), [text], _astronaut)
    for seats, count in sorted(Counter(ship.seats for ship in board.ships).items()):
        unknown = board.ships.count(Ship(UNKNOWN, seats))
        text = _("The deck has {count}, of which {unknown} with an unknown destination.").format(
            count=count, unknown=unknown
        )
        yield Entry(
            _("Ship for {seats}").format(seats=seats), _("Ship"), [text], partial(_rocket, seats)
        )
    for resource, count in RESOURCE_TOKENS.items():
        worth = ngettext("{count} point", "{count} points", board.edition.prices[resource]).format(
            count=board.edition.prices[resource]
        )
        text = _("A token is worth {worth}. Up to {count} zones yield it.").format(
            worth=worth, count=count
        )
        yield Entry(resource.heading, _("Resource"), [text], sprite(words.gem(resource), 0.6))
    text = (
        _("It is turned up by the first to arrive. On a ship, it marks an unknown destination.")
        if board.edition.arrival_reveals
        else _(
            "It is turned up at the first production. On a ship, it marks an unknown destination."
        )
    )
    yield Entry(_("Face down"), _("Resource"), [text], sprite(words.gem(None), 0.6))
    yield Entry(
        _("Memorial"),
        pgettext("a location", "Place"),
        [words.MEMORIAL_TEXT],
        sprite("red_planet/memorial.png", 0.56),
    )


def _astronaut(ui: Frame, rect: FRect) -> None:
    ui.stamp(pieces.astronaut(ui, 0, rect.w * 0.7), rect.center)


def _rocket(seats: int, ui: Frame, rect: FRect) -> None:
    pitch = rect.w / pieces.rocket_length(max(seats, 4))
    ui.stamp(pieces.rocket(ui, Ship(UNKNOWN, seats), pitch, 20), rect.center)
