"""Events that are told over the board: banners, and cards turned up for all to see."""

from collections.abc import Sequence

from pygame import FRect, Surface, Vector2
from pygame.transform import smoothscale

from engine.ui import theme
from engine.ui.tween import arc, ease_out, overshoot, smooth, span
from rules.core.events import plural
from rules.red_planet import events
from rules.red_planet.characters import CHARACTERS, Character
from rules.red_planet.state import PRODUCTIONS, ROUNDS
from scenes.core import flourish
from scenes.red_planet import cards, hand, words
from scenes.red_planet.cards import Leaflet
from scenes.red_planet.moment import Moment
from sprites import pictures
from sprites.shapes import Colour

_SMALL_CARD = 56, 84
_PLAQUE, _PLAQUE_WIDTH = "red_planet/plaque.png", 760
_PROCLAIMED = theme.HERO._replace(size=70)
_TAG = 50
_HELD_UP = 1.7


def prepare(now: Moment) -> None:
    pictures.sprite(_PLAQUE, now.ui.px(_PLAQUE_WIDTH))
    for character in CHARACTERS:
        _held_up(now, character)


def draw(now: Moment) -> None:
    ui, places, event, t = now.ui, now.places, now.render.event, now.render.t
    match event:
        case events.RoundBegan(round=number):
            under = "Production follows this round" if number in PRODUCTIONS else f"of {ROUNDS}"
            _proclaim(now, f"Round {number}", under)
        case events.ProductionBegan(tokens=tokens):
            under = f"Each zone pays its leader {plural(tokens, 'token')}"
            _proclaim(now, "Production", under)
        case events.Recovered():
            _proclaim(now, "All hands", "Every spent character comes back")
        case events.ScoringBegan():
            _proclaim(now, "Final scoring", "The secret cards are turned up")
        case events.NumberCalled(character=character, seats=seats) if seats:
            _hold_up(now, character, seats)
        case events.CardPlayed(seat=seat, card=card):
            _show(now, cards.event_leaflet(card), [seat])
        case events.CardScored(seat=seat, card=card, points=points):
            _score(now, cards.event_leaflet(card), [seat], points)
        case events.MonopolyScored(leaders=leaders, each=each):
            _score(now, cards.MONOPOLY, leaders, each)
        case events.Chose(seat=seat) | events.Kept(seat=seat) | events.Drew(seat=seat) if t < 1:
            at = arc(Vector2(places.layout.hand.midtop), places.seat(seat), t, 60)
            ui.stamp(cards.back(ui, _SMALL_CARD), at)
        case events.Fizzled(seat=seat):
            flourish.callout(ui, places.seat(seat) + Vector2(90, 20), "No effect", words.SEPIA, t)
        case events.Declined(seat=seat):
            flourish.callout(ui, places.seat(seat) + Vector2(80, 20), "Skips", words.SEPIA, t)
        case events.FirstPlayerSet(seat=seat):
            flourish.callout(
                ui, places.seat(seat) + Vector2(100, 20), "First player", theme.GOLD, t
            )


def _proclaim(now: Moment, title: str, under: str) -> None:
    """A brass plaque drops in, and is drawn up again. With motion reduced it stands."""
    ui = now.ui
    t = 0.5 if ui.settings.reduced_motion else now.render.t
    arrived, left = span(t, 0, 0.28), span(t, 0.84, 1)
    at = now.places.layout.board.center - Vector2(0, 70 * (1 - overshoot(arrived) + left))
    shown = min(3 * arrived, 1) - left
    ui.sprite(_PLAQUE, at, _PLAQUE_WIDTH, shown)
    ui.text(title, _PROCLAIMED, at - (0, 22), theme.GOLD, 0.5, alpha=shown)
    ui.text(under, theme.PROMPT, at + Vector2(0, 42), words.PARCHMENT, 0.5, 470, shown)


def _held_up(now: Moment, character: Character) -> Surface:
    size = Vector2(hand.slots(now.places.layout.hand)[character].size) * _HELD_UP
    return cards.face(now.ui, character, (size.x, size.y), dim=False, zoom=_HELD_UP)


def _hold_up(now: Moment, character: Character, seats: Sequence[int]) -> None:
    """A character springs from the row for all to see, under the names of those who chose it."""
    ui, t, row = now.ui, now.render.t, now.places.layout.hand
    out = overshoot(span(t, hand.TURNED, 0.42)) - smooth(span(t, 0.88, 1))
    if out <= 0.01:
        return
    face, slot = _held_up(now, character), hand.slots(row)[character]
    rect = slot.scale_by(1 + (_HELD_UP - 1) * out).move_to(bottom=slot.bottom - 14)
    rect.x = rect.clamp(row).x
    if out != 1:
        face = smoothscale(face, ui.pixels(rect).size)
    ui.stamp(face, rect.center)
    if out > 0.7:
        _draw_tag(now, Vector2(slot.centerx, rect.y - _TAG - 6), words.BRASS, seats)


def _face(now: Moment, leaflet: Leaflet) -> Surface:
    return cards.leaflet(now.ui, leaflet, (now.ui.grown(600, 0.5), now.ui.grown(240, 0.4)), 1.3)


def _show(now: Moment, leaflet: Leaflet, seats: Sequence[int]) -> None:
    """A card turns face up, with whose it is under it."""
    ui, t, board = now.ui, now.render.t, now.places.layout.board
    face = _face(now, leaflet)
    rect = FRect((0, 0), Vector2(face.size) / ui.scale)
    rect.midbottom = board.centerx, board.bottom - 40 - 30 * ease_out(t)
    _turn_up(now, face, rect)
    _draw_tag(now, rect.midbottom + Vector2(0, 6), leaflet.colour, seats)


def _score(now: Moment, leaflet: Leaflet, seats: Sequence[int], points: int) -> None:
    """A card turns up where the hand was, so that the zones it counts stay in sight."""
    row = now.places.layout.hand
    rect = row.inflate(min(now.ui.grown(760) - row.w, 0), 0)
    _turn_up(now, cards.leaflet(now.ui, leaflet, rect.size, 1.3), rect)
    _draw_tag(now, rect.midtop + Vector2(0, 6 - _TAG), leaflet.colour, seats, points)


def _turn_up(now: Moment, face: Surface, rect: FRect) -> None:
    turned = 0.5 + span(now.render.t, 0, 0.6) / 2
    cards.draw_turning(now.ui, (face, face), Vector2(rect.center), turned)


def _draw_tag(
    now: Moment, top: Vector2, edge: Colour, seats: Sequence[int], points: int | None = None
) -> None:
    ui, t, board = now.ui, now.render.t, now.places.layout.board
    whose = now.render.voice.all_of(seats) if seats else "nobody"
    text = whose[0].upper() + whose[1:] if whose.startswith(("you", "nobody")) else whose
    score = "" if points is None or not seats else f"+{points}" if points else "No points"
    extra = ui.measure(score, theme.HEADING) + 16 * bool(score)
    room = min(ui.measure(text, theme.PROMPT), board.w - 36 * len(seats) - extra - 80)
    tag = FRect(0, 0, room + extra + 36 * len(seats) + 36, _TAG)
    tag.midtop = top
    tag.x = tag.clamp(board).x
    ui.panel(tag, ui.skin.well, edge, 25, 2)
    for index, seat in enumerate(seats):
        ui.badge(seat, (tag.x + 26 + 36 * index, tag.centery), 16)
    ui.text(text, theme.PROMPT, (tag.x + 16 + 36 * len(seats), tag.centery), room=room + 2)
    colour = theme.GOOD if points else theme.WARNING
    ui.text(score, theme.HEADING, (tag.right - 18, tag.centery), colour, 1, alpha=span(t, 0.6, 0.8))
