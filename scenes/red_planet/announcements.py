"""Events that are announced over the board, with banners and revealed cards."""

from collections.abc import Sequence

from pygame import FRect, Surface, Vector2
from pygame.transform import smoothscale

from engine.ui import theme
from engine.ui.tween import arc, ease_out, overshoot, smooth, span
from rules.core.language import _, ngettext, upper_first
from rules.red_planet import events
from rules.red_planet.characters import CHARACTERS, Character
from rules.red_planet.pack import Card
from rules.red_planet.state import HIDDEN, PRODUCTIONS, ROUNDS
from scenes.core import flourish
from scenes.core.render_state import LANDS
from scenes.red_planet import cards, hand, needs
from scenes.red_planet.cards import WideCard
from scenes.red_planet.context import DrawContext
from scenes.red_planet.palette import BRASS, FAMILY_COLOURS, PARCHMENT, SEPIA
from sprites import pictures
from sprites.shapes import Colour

_SMALL_CARD = 56, 84
_PLAQUE, _PLAQUE_WIDTH = "red_planet/plaque.png", 760
_BANNER = theme.HERO._replace(size=70)
_TAG = 50
_HELD_UP = 1.7


def prepare(ctx: DrawContext) -> None:
    pictures.sprite(_PLAQUE, ctx.ui.px(_PLAQUE_WIDTH))
    for character in CHARACTERS:
        _held_up(ctx, character)


def draw(ctx: DrawContext) -> None:
    ui, places, event, t = ctx.ui, ctx.places, ctx.render.event, ctx.render.t
    match event:
        case events.RoundBegan(round=number):
            under = (
                _("Production follows this round")
                if number in PRODUCTIONS
                else _("of {rounds}").format(rounds=ROUNDS)
            )
            _banner(ctx, _("Round {number}").format(number=number), under)
        case events.ProductionBegan(tokens=tokens):
            under = ngettext(
                "Each zone pays its leader {count} token",
                "Each zone pays its leader {count} tokens",
                tokens,
            ).format(count=tokens)
            if any(ctx.render.view.state.stock):
                under = ngettext(
                    "{count} token a zone, plus any left over",
                    "{count} tokens a zone, plus any left over",
                    tokens,
                ).format(count=tokens)
            _banner(ctx, _("Production"), under)
        case events.Recovered():
            _banner(ctx, _("Characters return"), _("Everyone has all nine again"))
        case events.ScoringBegan():
            _banner(ctx, _("Final scoring"), _("The secret cards are turned up"))
        case events.NumberCalled(character=character, seats=seats) if seats:
            _hold_up(ctx, character, seats)
        case (
            events.CardPlayed(seat=seat, card=card)
            | events.DiscoveryDiscarded(seat=seat, card=card)
        ):
            _show(ctx, cards.event_card(card), [seat])
        case events.Kept(seat=seat, card=index, chosen=False) if index != HIDDEN:
            _show(ctx, cards.event_card(ctx.render.view.state.board.cards[index]), [seat])
        case events.Peeked(zone=zone, card=index) if index != HIDDEN:
            _lay_discovery(ctx, zone, ctx.render.view.state.board.cards[index])
        case events.Peeked(seat=seat, zone=zone) if t < 1:
            at = places.zone(zone).lerp(places.seat(seat), smooth(min(2.4 * min(t, 1 - t), 1)))
            ui.stamp(cards.back(ui, _SMALL_CARD), at)
        case events.DiscoveryPlaced(seat=seat, zone=zone):
            if t < LANDS:
                at = arc(places.seat(seat), places.zone(zone) - (0, 40), t / LANDS, 90)
                ui.stamp(cards.back(ui, _SMALL_CARD), at, angle=90 * t / LANDS)
            flourish.ripple(
                ui, places.zone(zone), 100, FAMILY_COLOURS["discovery"], span(t, 0.6, 1)
            )
        case (
            events.DiscoveryRevealed(zone=zone, card=card)
            | events.DiscoveryScored(zone=zone, card=card)
        ):
            _lay_discovery(ctx, zone, card)
        case events.Recalled(seat=seat, characters=characters):
            _recall(ctx, seat, characters)
        case events.CardScored(seat=seat, card=card, points=points):
            state, shown = ctx.render.view.state, cards.event_card(card)
            if need := needs.need(state, seat, state.board.cards.index(card)):
                text = _("{text} It needed {need}.").format(text=card.text, need=need.full)
                shown = shown._replace(text=text)
            _score(ctx, shown, [seat], points)
        case events.MonopolyScored(leaders=leaders, each=each):
            _score(ctx, cards.MONOPOLY, leaders, each)
        case events.Chose(seat=seat) | events.Kept(seat=seat) | events.Drew(seat=seat) if t < 1:
            drawn = isinstance(event, events.Drew)
            start = places.event_deck if drawn else Vector2(places.layout.hand.midtop)
            ui.stamp(cards.back(ui, _SMALL_CARD), arc(start, places.seat(seat), t, 60))
        case events.Fizzled(seat=seat):
            flourish.callout(ui, places.seat(seat) + Vector2(90, 20), _("No effect"), SEPIA, t)
        case events.Declined(seat=seat):
            flourish.callout(ui, places.seat(seat) + Vector2(80, 20), _("Skips"), SEPIA, t)
        case events.FirstPlayerSet(seat=seat):
            at = places.seat(seat) + Vector2(100, 20)
            flourish.callout(ui, at, _("First player"), theme.GOLD, t)


def _banner(ctx: DrawContext, title: str, under: str) -> None:
    """A brass plaque drops in and rises again. With reduced motion it stays still."""
    ui = ctx.ui
    t = 0.5 if ui.settings.reduced_motion else ctx.render.t
    arrived, left = span(t, 0, 0.28), span(t, 0.84, 1)
    at = ctx.places.layout.board.center - Vector2(0, 70 * (1 - overshoot(arrived) + left))
    shown = min(3 * arrived, 1) - left
    ui.sprite(_PLAQUE, at, _PLAQUE_WIDTH, shown)
    ui.text(title, _BANNER, at - (0, 22), theme.GOLD, 0.5, alpha=shown)
    ui.text(under, theme.PROMPT, at + Vector2(0, 42), PARCHMENT, 0.5, 470, shown)


def _held_up(ctx: DrawContext, character: Character) -> Surface:
    size = Vector2(hand.slots(ctx.places.layout.hand)[character].size) * _HELD_UP
    return cards.face(
        ctx.ui, ctx.render.view.state.board, character, (size.x, size.y), dim=False, zoom=_HELD_UP
    )


def _hold_up(ctx: DrawContext, character: Character, seats: Sequence[int]) -> None:
    """Enlarge a called character, under the names of those who chose it."""
    ui, t, row = ctx.ui, ctx.render.t, ctx.places.layout.hand
    out = overshoot(span(t, hand.TURNED, 0.42)) - smooth(span(t, 0.88, 1))
    if out <= 0.01:
        return
    face, slot = _held_up(ctx, character), hand.slots(row)[character]
    rect = slot.scale_by(1 + (_HELD_UP - 1) * out).move_to(bottom=slot.bottom - 14)
    rect.x = rect.clamp(row).x
    if out != 1:
        face = smoothscale(face, ui.pixels(rect).size)
    ui.stamp(face, rect.center)
    if out > 0.7:
        _draw_tag(ctx, Vector2(slot.centerx, rect.y - _TAG - 6), BRASS, seats)


def _show(ctx: DrawContext, card: WideCard, seats: Sequence[int]) -> None:
    """Turn a card face up, above its owner's name."""
    ui, t, board = ctx.ui, ctx.render.t, ctx.places.layout.board
    face = cards.wide_card(ui, card, (ui.grown(600, 0.5), ui.grown(240, 0.4)), 1.3)
    rect = FRect((0, 0), Vector2(face.size) / ui.scale)
    rect.midbottom = board.centerx, board.bottom - 40 - 30 * ease_out(t)
    _turn_up(ctx, face, rect)
    _draw_tag(ctx, rect.midbottom + Vector2(0, 6), card.colour, seats)


def _score(ctx: DrawContext, card: WideCard, seats: Sequence[int], points: int) -> None:
    rect = _lay_in_row(ctx, card)
    _draw_tag(ctx, rect.midtop + Vector2(0, 6 - _TAG), card.colour, seats, points)


def _lay_in_row(ctx: DrawContext, card: WideCard) -> FRect:
    """Reveal a card in place of the hand, so that the zones it is about stay visible."""
    row = ctx.places.layout.hand
    rect = row.inflate(min(ctx.ui.grown(760) - row.w, 0), 0)
    _turn_up(ctx, cards.wide_card(ctx.ui, card, rect.size, 1.3), rect)
    return rect


def _lay_discovery(ctx: DrawContext, zone: int, card: Card) -> None:
    kind = _("Discovery on {zone}").format(zone=ctx.render.view.state.board.zones[zone])
    _lay_in_row(ctx, cards.event_card(card)._replace(kind=kind))


def _recall(ctx: DrawContext, seat: int, characters: Sequence[Character]) -> None:
    """The spent characters fly from the row to their owner, one after another."""
    ui, t, home = ctx.ui, ctx.render.t, ctx.places.seat(seat)
    slots = hand.slots(ctx.places.layout.hand)
    for index, character in enumerate(characters):
        start = 0.3 * index / len(characters)
        if 0 < (flown := span(t, start, start + 0.55)) < 1:
            at = arc(Vector2(slots[character].center), home, flown, 120)
            ui.stamp(cards.thumbnail(ui, character, _SMALL_CARD), at)
    flourish.callout(ui, home + Vector2(110, 20), _("All nine again"), theme.GOLD, span(t, 0.5, 1))


def _turn_up(ctx: DrawContext, face: Surface, rect: FRect) -> None:
    turned = 0.5 + span(ctx.render.t, 0, 0.6) / 2
    cards.draw_turning(ctx.ui, (face, face), Vector2(rect.center), turned)


def _draw_tag(
    ctx: DrawContext, top: Vector2, edge: Colour, seats: Sequence[int], points: int | None = None
) -> None:
    ui, t, board = ctx.ui, ctx.render.t, ctx.places.layout.board
    whose = ctx.render.voice.all_of(seats) if seats else _("nobody")
    named_first = seats and seats[0] != ctx.render.voice.listener
    text = whose if named_first else upper_first(whose)
    score = "" if points is None or not seats else f"+{points}" if points else _("No points")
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
