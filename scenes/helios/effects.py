"""Drawing each event at a moment `t` of its animation, from 0 to 1. No state is kept."""

from dataclasses import dataclass

from pygame import Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.tween import arc, smooth, span, there_and_back
from rules.core.language import _, shown
from rules.helios import events
from rules.helios.cards import Card
from rules.helios.contract import HeliosView
from rules.helios.invasion import BRACE_BONUS
from rules.helios.state import ROUNDS
from scenes.core import flourish
from scenes.core.layout import Layout
from scenes.core.render_state import LANDS, RenderState
from scenes.helios import hand, words
from scenes.helios.board import Starmap
from scenes.helios.pieces import Pieces
from scenes.helios.stack import StackPanel
from sprites.shapes import Colour

_BURST_FRAMES = 12
_FIRE: Colour = (255, 164, 72)
_BANNER_ROOM = 720


@dataclass(frozen=True, slots=True)
class Effects:
    ui: Frame
    layout: Layout
    render: RenderState[HeliosView]
    starmap: Starmap
    pieces: Pieces
    stack: StackPanel

    def draw(self) -> None:
        ui, t, board = self.ui, self.render.t, self.layout.board
        match event := self.render.event:
            case events.RoundBegan(round=number):
                title = (
                    _("Final round")
                    if number == ROUNDS
                    else _("Round {number}").format(number=number)
                )
                first = self.render.view.state.initiative[0]
                flourish.banner(
                    ui,
                    board,
                    title,
                    self.render.voice.say(
                        first, _("Your turn comes first"), _("{name}’s turn comes first")
                    ),
                    t,
                )
            case events.OperationsBegan():
                flourish.banner(
                    ui, board, _("The stack runs"), _("Every card, in the order played"), t
                )
            case events.GameEnded(supreme=best):
                under = _("The best Tech scores 1 VP for {names}").format(
                    names=self.render.voice.all_of(best)
                )
                fits = ui.measure(under, theme.PROMPT) < _BANNER_ROOM
                under = under if fits else _("The best Tech scores 1 VP")
                flourish.banner(ui, board, _("Mission complete"), under, t)
            case events.Played(seat, card):
                self._stack_card(seat, card)
            case events.Jettisoned():
                self._jettison(event)
            case events.Reconnoitred(seat):
                self._stack_card(seat, Card.RECON)
                colour = words.CARDS[Card.RECON].colour
                for delay in (0, 0.25):
                    self._ripple(self._ship(seat), colour, span(t, delay, 1), 2.6)
            case events.CardTurned(seat):
                # A ring closes on the ship whose card it is, to lead the eye there.
                self._ripple(self._ship(seat), theme.SEATS[seat], 1 - t, 2.2)
            case events.Stayed(seat):
                self._callout(self._ship(seat), _("Stays put"), theme.SEATS[seat], t)
            case events.Declined(seat, card):
                self._callout(
                    self._ship(seat), _("{card} unused").format(card=card.title), theme.MUTED, t
                )
            case events.Rose():
                self._rise(event)
            case events.Fizzled(seat, card):
                self._callout(
                    self._ship(seat), _("{card} fizzles").format(card=card.title), theme.WARNING, t
                )
            case events.Broadsided(_, target):
                self._burst(self._ship(target), t, 1.6)
                self._ripple(self._ship(target), theme.WHITE, t)
            case events.Blasted():
                self._blast(event)
            case events.Settled():
                self._settle(event)
            case events.Invaded():
                self._invade(event)
            case events.Braced(_, planet, _, held):
                colour = theme.GOOD if held else theme.WARNING
                ui.icon("shield", self.starmap.place(planet), self.pieces.radius * 1.3, colour, 0.8)
                self._ripple(self.starmap.place(planet), colour, t)
                self._callout(
                    self.starmap.place(planet),
                    _("+{brace_bonus} defence").format(brace_bonus=BRACE_BONUS),
                    colour,
                    t,
                )
            case events.Retreated(seat, planet, refuge) if t < 1:
                ends = self.pieces.cube_place(planet), self.pieces.cube_place(refuge)
                self.pieces.draw_cube(ui, seat, arc(*ends, t, self.pieces.radius))
            case events.ColonyLost():
                self._lose(event)

    def _ship(self, seat: int) -> Vector2:
        return self.pieces.ship_place(self.render.view.state, seat)

    def _supply(self, seat: int) -> Vector2:
        return Vector2(self.layout.holdings[seat].bottomleft) + Vector2(11, -14)

    def _card_origin(self, seat: int, card: Card) -> Vector2:
        """The viewer's card leaves from its place in the hand, and a rival's from its panel."""
        before = self.render.before
        own = seat == before.seat
        slot = hand.slots(self.ui, self.layout.hand, before).get(card) if own else None
        return Vector2((slot or self.layout.seats[seat]).center)

    def _stack_card(self, seat: int, card: Card) -> None:
        if (t := self.render.t) < 1:
            end = self.stack.slots[self.render.view.state.turns_taken].center
            at = arc(self._card_origin(seat, card), Vector2(end), t, 60)
            self.ui.glow(at, 80, theme.SEATS[seat], there_and_back(t))
            self.ui.stamp(self.stack.tile(self.ui, card, seat), at)

    def _rise(self, event: events.Rose) -> None:
        t, ship, colour = self.render.t, self._ship(event.seat), words.TRACK_COLOURS[event.track]
        self._ripple(ship, colour, t)
        self._callout(ship, f"{shown(event.track.short)} {event.new}", colour, t)
        if event.seat == self.render.view.seat and (gains := event.unlocked):
            above = ship - (0, self.ui.line_height(theme.BUTTON) + 12)
            self._callout(
                above,
                _("New: {unlocked}").format(unlocked=words.unlocked(gains, event.new)),
                theme.GOLD,
                t * (t > 0.4),
            )

    def _jettison(self, event: events.Jettisoned) -> None:
        t, ship = self.render.t, self._ship(event.seat)
        at = self._card_origin(event.seat, event.card).lerp(ship, smooth(t))
        face = self.stack.tile(self.ui, event.card, event.seat)
        self.ui.stamp(face, at, 1 - span(t, 0.7, 1), 300 * t, 1.3 - smooth(t))
        self._callout(ship, _("+1 movement"), theme.GOLD, span(t, 0.3, 1))

    def _blast(self, event: events.Blasted) -> None:
        ui, t, radius = self.ui, self.render.t, self.pieces.radius
        from_ship = event.source == self.render.view.state.players[event.seat].ship
        gun = self._ship(event.seat) if from_ship else self.starmap.place(event.source)
        target = self._ship(event.target)
        muzzle = gun.move_towards(target, radius * 0.6)
        ui.glow(muzzle, radius * 0.9, _FIRE, span(t, 0, 0.25) - span(t, 0.4, 0.55))
        if 0.25 < t < 0.55:
            beam = [muzzle.lerp(target, end) for end in (span(t, 0.4, 0.55), span(t, 0.25, 0.4))]
            for share in range(7):
                ui.glow(beam[0].lerp(beam[1], share / 6), radius * 0.6, _FIRE, 0.7)
            ui.line(beam, _FIRE, radius * 0.16)
            ui.line(beam, theme.WHITE, radius * 0.07)
        self._burst(target, span(t, 0.38, 0.95), 2.8)
        if event.damaged:
            self._callout(target, _("+1 Damage"), theme.WARNING, span(t, 0.45, 1))
            if 0.55 < t < 1:
                at = arc(target, self._supply(event.target), span(t, 0.55, 1), 50)
                ui.glow(at, 44, _FIRE)
                ui.icon("bolt", at, 40, theme.WHITE)

    def _settle(self, event: events.Settled) -> None:
        t, planet = self.render.t, self.starmap.place(event.planet)
        if t < LANDS:
            second = self.render.view.state.players[event.seat].colonies.count(event.planet) - 1
            ends = self._supply(event.seat), self.pieces.cube_place(event.planet, second)
            thrown = t / LANDS
            zoom = 0.6 + 0.4 * thrown + 0.8 * there_and_back(thrown)
            self.pieces.draw_cube(self.ui, event.seat, arc(*ends, thrown, 140), zoom)
        flash = there_and_back(span(t, LANDS - 0.05, 1))
        self.ui.glow(planet, self.pieces.radius * 1.7, theme.SEATS[event.seat], flash)
        self._ripple(planet, theme.SEATS[event.seat], span(t, LANDS, 1))
        self._callout(
            planet,
            _("+{points} VP").format(points=event.points),
            theme.GOLD,
            span(t, LANDS - 0.1, 1),
        )

    def _invade(self, event: events.Invaded) -> None:
        t, radius, colour = self.render.t, self.pieces.radius, theme.SEATS[event.seat]
        start, end = self.starmap.place(event.source), self.starmap.place(event.planet)
        side = (end - start).rotate(90) * 0.45 or Vector2(radius, 0)
        for salvo, bend in enumerate((-1, 1, 0)):
            flown = span(t, salvo * 0.1, 0.42 + salvo * 0.1)
            if 0 < flown < 1:
                shares = (max(flown - lag * 0.09, 0) for lag in range(6))
                trail = [start.lerp(end, s) + side * bend * there_and_back(s) for s in shares]
                self.ui.line(trail, colour, radius * 0.13)
                self.ui.glow(trail[0], radius * 0.6, colour)
                self.ui.disc(trail[0], radius * 0.11, theme.WHITE)
        self._burst(end, span(t, 0.4, 1), 2.8)
        sums = _("{attack} against {defence}").format(
            attack=event.attack.total, defence=event.defence.total
        )
        self._callout(end, sums, colour, span(t, 0.6, 1))

    def _lose(self, event: events.ColonyLost) -> None:
        t, planet = self.render.t, self.starmap.place(event.planet)
        self._burst(self.pieces.cube_place(event.planet), span(t, 0, 0.6), 1.5)
        if t < 1:
            at = arc(self.pieces.cube_place(event.planet), self._supply(event.seat), t, 120)
            self.pieces.draw_cube(self.ui, event.seat, at, 1 - 0.4 * t)
        self._callout(planet, _("−{points} VP").format(points=event.points), theme.WARNING, t)

    def _burst(self, at: Vector2, t: float, size: float) -> None:
        if 0 < t < 1:
            name = f"helios/burst-{int(t * _BURST_FRAMES)}.png"
            self.ui.sprite(name, at, self.pieces.radius * size)

    def _ripple(self, at: Vector2, colour: Colour, t: float, reach: float = 1.5) -> None:
        flourish.ripple(self.ui, at, self.pieces.radius * reach, colour, t)

    def _callout(self, at: Vector2, text: str, colour: Colour, t: float) -> None:
        flourish.callout(self.ui, at - (0, self.pieces.radius * 0.8), text, colour, t)
