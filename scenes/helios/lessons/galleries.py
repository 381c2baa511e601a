"""The galleries in the rules, which show every card, faction, piece and kind of hex."""

from collections import Counter
from functools import partial

from pygame import FRect

from engine.ui.frame import Frame
from rules.core.game import Setup
from rules.core.language import _, ngettext, shown
from rules.helios.board import lay_out
from rules.helios.cards import ACTION_CARDS, ACTION_DECK, DAMAGE_CARDS, Card
from rules.helios.factions import Faction
from rules.helios.levels import ADVANCED, SHIELDS
from rules.helios.routes import ASTEROID_COST
from rules.helios.state import CUBES
from scenes.core.course import Draw, Entry, Gallery, sprite
from scenes.helios import cards, words
from scenes.helios.board import BACKDROP, SPACE, WORMHOLE
from scenes.helios.pieces import SHIELD, cube_image, ship_image
from sprites import shapes

_SPRITE_SHARE = 0.74


def galleries(setup: Setup) -> list[Gallery]:
    deck = [_card(card) for card in (*ACTION_CARDS, Card.RUSE, Card.RECON, Card.DAMAGE)]
    return [
        Gallery(_("Cards"), deck, cards.WIDTH / cards.HEIGHT),
        Gallery(_("Factions"), [_faction(faction) for faction in Faction], 4 / 3),
        Gallery(_("Pieces and hexes"), [*_pieces(), *_hexes(setup)], 1),
    ]


def _card(card: Card) -> Entry:
    text, kind = [words.CARDS[card].full], _("Once a round")
    if card in ACTION_CARDS:
        kind = _("Action, {count} in your deck").format(count=ACTION_DECK.count(card))
    elif card is Card.DAMAGE:
        kind = _("{damage_cards} in the game").format(damage_cards=DAMAGE_CARDS)
    if card in ADVANCED:
        advanced = words.CARDS[card].advanced_full
        text.append(
            _("**Advanced, from {requirement}:** {advanced}").format(
                requirement=words.requirement(card), advanced=advanced
            )
        )

    def draw(ui: Frame, rect: FRect) -> None:
        ui.stamp(cards.face(ui, card, rect.size), rect.center)

    return Entry(card.title, kind, text, draw)


def _faction(faction: Faction) -> Entry:
    picture, text = words.faction_picture(faction), [words.FACTION_RULES[faction]]
    return Entry(faction.title, _("Faction"), text, lambda ui, rect: ui.picture(picture, rect, 12))


def _pieces() -> list[Entry]:
    def ship(ui: Frame, rect: FRect) -> None:
        ui.stamp(ship_image(0, ui.px(rect.w * 0.7)), rect.center)

    def shielded(ui: Frame, rect: FRect) -> None:
        ship(ui, rect)
        ui.disc(rect.center, rect.w * 0.36, *SHIELD, 2)

    def colony(ui: Frame, rect: FRect) -> None:
        sprite("helios/planet-0.png", _SPRITE_SHARE)(ui, rect)
        ui.stamp(cube_image(0, ui.px(rect.w * 0.3)), rect.move(rect.w / 6, rect.h / 6).center)

    about_ship = _("One each. It flies, settles and fires. No rival’s ship may pass through it.")
    texts = (
        (_("Ship"), about_ship, ship),
        (
            _("Colony"),
            _("A cube on a planet, worth 1 VP. You have {cubes}.").format(cubes=CUBES),
            colony,
        ),
        (
            _("Shields"),
            _("From Tech {shields}, Blast can neither damage nor push your ship.").format(
                shields=SHIELDS
            ),
            shielded,
        ),
    )
    return [
        Entry(title, _("Piece"), [text], partial(_on_a_hex, draw)) for title, text, draw in texts
    ]


def _hexes(setup: Setup) -> list[Entry]:
    assert setup.map
    sizes = Counter(lay_out(setup.map, setup.seats).sectors.values())
    sectors = ", ".join(f"{shown(name)} ({size})" for name, size in sorted(sizes.items()))
    board = ngettext(
        "With {seats} players there are {count} planet: {sectors}.",
        "With {seats} players there are {count} planets: {sectors}.",
        sizes.total(),
    ).format(count=sizes.total(), seats=setup.seats, sectors=sectors)
    planet = [_("It holds one player’s colony. White edges group planets into **sectors**."), board]
    rocks = [
        _("Flying in costs the usual 1, and flying out costs {asteroid_cost}.").format(
            asteroid_cost=ASTEROID_COST
        )
    ]
    hole = [_("Every ship starts here. Once they have left, it is open space.")]
    texts = (
        (_("Planet"), planet, sprite("helios/planet-5.png", _SPRITE_SHARE)),
        (_("Asteroids"), rocks, sprite("helios/asteroids-0.png", _SPRITE_SHARE)),
        (_("Wormhole"), hole, sprite(WORMHOLE, 1)),
        (_("Open space"), [_("A step costs 1 movement.")], lambda ui, rect: None),
    )
    return [Entry(title, _("Hex"), text, partial(_on_a_hex, draw)) for title, text, draw in texts]


def _on_a_hex(draw: Draw, ui: Frame, rect: FRect) -> None:
    ui.picture(BACKDROP, rect, 12)
    ui.stamp(shapes.hexagon(ui.px(rect.w * 0.46), *SPACE, ui.px(1.5)), rect.center)
    draw(ui, rect)
