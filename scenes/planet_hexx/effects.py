"""Drawing the animation of each event, over the board and the panels."""

from dataclasses import dataclass

from pygame import FRect, Surface, Vector2
from pygame.transform import rotate, smoothscale_by

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.tween import arc, ease_out, overshoot, smooth, span, there_and_back
from rules.core.events import Event
from rules.core.language import _, ngettext
from rules.planet_hexx import events
from rules.planet_hexx.card_text import LABELS
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.pack import EDGES, Card, Icon
from rules.planet_hexx.state import Stock
from scenes.core import flourish
from scenes.core.dice import draw_die
from scenes.core.layout import Layout
from scenes.core.render_state import LANDS, RenderState
from scenes.planet_hexx import (
    cards,
    comic,
    faces,
    hand,
    inspector,
    mission_file,
    palette,
    turn_panel,
)
from scenes.planet_hexx import seat as seat_panel
from scenes.planet_hexx.board import CUBES, Board
from scenes.planet_hexx.pieces import Ships

DIE = 84
_STAGED = 138
"""The radius of an event that is held up for all to see."""
_BEAMED = 96
"""The radius of a hex that is being uploaded."""
_MOST_CUBES = 6
_RIPPLE = 110


@dataclass(frozen=True, slots=True)
class Effects:
    ui: Frame
    layout: Layout
    render: RenderState[HexxView]
    board: Board
    ships: Ships
    file: tuple[int, Vector2]
    """The seat whose file is open at the right, and the middle of that file."""
    console: FRect

    def draw(self) -> None:
        event, state = self.render.event, self.render.view.state
        working = [card for card in map(state.card, state.in_play) if not card.is_map]
        if working and not self.render.live and not isinstance(event, events.Played):
            box = self._in_play()
            self.ui.stamp(cards.image(self.ui, working[-1], box), box.center)
        if event is not None:
            for kind in (self._tiles, self._cards, self._data, self._flight, self._news):
                kind(event, self.render.t)

    # Where things are.

    def _panel(self, seat: int) -> FRect:
        return self.layout.holdings[seat]

    def _store(self, seat: int) -> Vector2:
        return seat_panel.store(self.ui, self._panel(seat))

    def _hidden_hand(self, seat: int) -> Vector2:
        return Vector2(self._panel(seat).bottomright) - (40, 18)

    def _ship(self, seat: int) -> Vector2:
        return self.ships.position(self.render.view.state, seat)

    def _above(self, at: Vector2) -> Vector2:
        return at - (0, self.board.radius * 0.6 + 30)

    def _held(self, seat: int, card: Card, view: HexxView) -> tuple[Vector2, float]:
        """Where a hex is in a seat's hand, and its radius there."""
        if seat != view.seat:
            return self._hidden_hand(seat), 15
        slots = hand.slots(self.layout.hand, view).items()
        found = (box for (n, _), box in slots if view.state.card(n).name == card.name)
        box = next(found, self.layout.hand)
        return cards.socket(box), cards.radius(box)

    def _in_play(self) -> FRect:
        """Where the card of an event waits while it takes effect."""
        box = FRect(0, 0, cards.WIDTH, self.layout.hand.h)
        return box.move_to(topright=self.layout.board.topright)

    def _face(self, card: Card) -> Surface:
        return faces.face(card, self.ui.px(cards.RADIUS))

    def _throw(
        self, image: Surface, start: tuple[Vector2, float], end: tuple[Vector2, float], t: float
    ) -> None:
        """Draw a hex in flight between two places, each given as a centre and a radius."""
        height = round(there_and_back(t), 3)
        radius = start[1] + (end[1] - start[1]) * smooth(t) + 26 * height
        # Far quicker than a smooth turn, and at this speed nobody sees the rougher edge.
        if (zoom := 2 * self.ui.px(radius) / image.width) != 1:
            image = smoothscale_by(image, zoom)
        self.ui.stamp(rotate(image, 14 * height) if height else image, arc(start[0], end[0], t, 50))

    def _cubes(self, stock: Stock, start: Vector2, end: Vector2, t: float) -> None:
        for index, orange in enumerate(comic.oranges(stock, _MOST_CUBES)):
            gone = span(t, 0.04 * index, LANDS + 0.04 * index)
            if 0 < gone < 1:
                comic.cube(self.ui, arc(start, end, gone, 90 + 22 * index), 44, orange=orange)

    # The events.

    def _tiles(self, event: Event, t: float) -> None:
        if not isinstance(event, events.Placed | events.Shifted | events.Rotated):
            return
        ui, board, state = self.ui, self.board, self.render.view.state
        at, turn = board.place(event.tile), state.galaxy.tiles[event.tile].turn
        face, down = board.face(ui, event.card, turn), span(t, LANDS, 1)
        if isinstance(event, events.Placed) and t < LANDS:
            start = self._held(event.seat, event.card, self.render.before)
            self._throw(face, start, (at, board.radius), t / LANDS)
        elif isinstance(event, events.Placed) and t < 1:
            ui.stamp(face, at, zoom=1 - 0.1 * there_and_back(down))
            board.draw_cubes(ui, state.stocks[event.tile], at - (0, 40 * (1 - down) ** 2))
        flourish.ripple(ui, at, _RIPPLE, palette.YELLOW, down)
        noise = {
            events.Placed: _("KLAK!"),
            events.Shifted: _("SKRRT!"),
            events.Rotated: _("KREEK!"),
        }
        comic.shout(ui, noise[type(event)], self._above(at) - (0, 14), down)

    def _cards(self, event: Event, t: float) -> None:
        ui, before = self.ui, self.render.before
        pile = turn_panel.discards(self.console), float(turn_panel.PILE_RADIUS)
        match event:
            case events.Drew(seat) if seat != before.seat and t < 1:
                at = arc(turn_panel.deck(self.console), self._hidden_hand(seat), t, 60)
                ui.stamp(faces.back(ui.px(turn_panel.PILE_RADIUS)), at)
            case events.Discarded(seat, card) if t < 1:
                self._throw(self._face(card), self._held(seat, card, before), pile, t)
            case events.Salvaged(seat, card) if t < 1 and seat != before.seat:
                self._throw(self._face(card), pile, self._held(seat, card, before), t)
            case events.Resolved(_, card) if t < 1:
                start = cards.socket(self._in_play()), cards.RADIUS
                self._throw(self._face(card), start, pile, t)
            case events.Played():
                self._stage(event, t)
            case events.Uploaded():
                self._upload(event, t)

    def _stage(self, event: events.Played, t: float) -> None:
        """Show an event hex and its text in the middle of the board."""
        ui, seat, card = self.ui, event.seat, event.card
        at = Vector2(self.layout.board.center) - (0, 50)
        if t > LANDS:
            ui.stamp(comic.spotlight(ui.px(_STAGED), theme.SEATS[seat]), at)
        start = self._held(seat, card, self.render.before)
        self._throw(faces.face(card, ui.px(_STAGED)), start, (at, _STAGED), t)
        if t > LANDS:
            text = " ".join(c.text for c in inspector.clauses(card) if c.label != Icon.UPLOAD)
            room = ui.balanced(text, theme.PROMPT, min(ui.grown(620), self.layout.board.w - 80))
            box = FRect(0, 0, room + 48, ui.paragraph_height(text, theme.PROMPT, room) + 28)
            comic.paper(ui, box := box.move_to(midtop=at + Vector2(0, _STAGED - 6)))
            ui.paragraph(text, theme.PROMPT, (box.x + 24, box.y + 14), room, palette.INK, 0.5)
        if isinstance(event, events.Surprised):
            comic.shout(ui, _("SURPRISE!"), at - (0, 176), t, size=60)

    def _upload(self, event: events.Uploaded, t: float) -> None:
        """The hex rises over the ship, takes in the data, and is beamed to its edge."""
        ui, seat, ship = self.ui, event.seat, self._ship(event.seat)
        end = seat_panel.socket(self._panel(seat), event.edge), float(seat_panel.RADIUS)
        if seat == self.file[0]:
            end = mission_file.socket(self.file[1], event.edge), mission_file.RADIUS
        room = self.layout.board.inflate(-2 * _BEAMED, -_BEAMED)
        aloft = Vector2(FRect(ship - (0, 1.6 * _BEAMED), (0, 0)).clamp(room).topleft)
        for wave in range(3):
            flourish.ripple(ui, ship, _RIPPLE, palette.CYAN, span(t, 0.1 * wave, 0.1 * wave + 0.4))
        if t < LANDS:
            start = self._held(seat, event.card, self.render.before)
            face, leaving = faces.face(event.card, ui.px(_BEAMED)), span(t, 0.45, LANDS)
            rays = comic.burst((ui.px(3.2 * _BEAMED), ui.px(2.9 * _BEAMED)), palette.ORANGE)
            ui.stamp(rays, aloft, 0.2 < t < 0.5)
            if leaving:
                self._throw(face, (aloft, _BEAMED), end, leaving)
            else:
                self._throw(face, start, (aloft, _BEAMED), span(t, 0, 0.22))
        self._cubes(Stock.of(event.cost), self._store(seat), aloft, t * 1.9)
        flourish.ripple(ui, end[0], _RIPPLE, palette.YELLOW, span(t, LANDS, 1))
        last = event.count == EDGES - 1
        noise = (
            _("ONE TO GO!")
            if last
            else _("{count} OF {edges}!").format(count=event.count, edges=EDGES)
        )
        colour = palette.RED if last else palette.ORANGE
        comic.shout(ui, noise, aloft, span(t, 0.55, 0.85), colour, 56)

    def _data(self, event: Event, t: float) -> None:
        ui, board, seat = self.ui, self.board, event.seat
        match event:
            case events.Collected(tile=tile, cubes=cubes):
                source = board.place(tile) + CUBES * board.radius
                self._cubes(cubes, source, self._store(seat), t)
                comic.shout(
                    ui,
                    _("+{data} DATA").format(data=cubes.data),
                    self._above(source),
                    t * 2,
                    palette.CYAN,
                )
            case events.Restocked(tile=tile, cubes=count):
                heap = board.place(tile) + CUBES * board.radius
                self._cubes(Stock(count), heap - (120, 160), heap, t)
                comic.shout(ui, _("RESTOCKED!"), self._above(heap), span(t, 0.6, 1), palette.CYAN)
            case events.Gained(data=data):
                self._cubes(Stock.of(data), self._ship(seat), self._store(seat), t)
                comic.shout(
                    ui,
                    _("+{data} DATA").format(data=data),
                    self._above(self._ship(seat)),
                    t * 2,
                    palette.CYAN,
                )
            case events.Lost(data=data):
                self._cubes(Stock.of(data), self._store(seat), self._ship(seat), t)
                comic.shout(
                    ui,
                    _("-{data} DATA").format(data=data),
                    self._store(seat) + Vector2(170, 0),
                    t * 2,
                )
            case events.Stole(victim=victim, data=data):
                self._cubes(Stock.of(data), self._store(victim), self._store(seat), t)
                comic.shout(ui, _("YOINK!"), self._store(victim) + Vector2(170, 0), t * 2)

    def _flight(self, event: Event, t: float) -> None:
        ui, area = self.ui, self.layout.board
        match event:
            case events.Rolled(face=face, needs=needs):
                at = Vector2(area.left + 70, area.bottom - 64)  # The galaxy seldom reaches here.
                draw_die(ui, face, at, DIE, t, thrown_from=(-2.2, -0.8))
                flight = self.render.view.state.flight
                luck = _("YES!") if face >= needs else _("NOPE!")
                verdict = (
                    _("FLY {left}!").format(left=flight.left) if flight and not needs else luck
                )
                colour = palette.RED if face < needs else theme.SEATS[event.seat]
                comic.shout(ui, verdict, at + Vector2(16, -96), span(t, 0.8, 1), colour)
            case events.Landed(seat):
                comic.shout(ui, _("THUD!"), self._above(self._ship(seat)), t, palette.ORANGE)
            case events.Jumped(seat, origin=origin):
                for at, share in ((self.board.place(origin), 0.0), (self._ship(seat), 0.5)):
                    ring = span(t, share, share + 0.5)
                    flourish.ripple(ui, at, _RIPPLE, palette.CYAN, ring)
                comic.shout(ui, _("VWORP!"), self._above(at), span(t, 0.5, 1), palette.CYAN)
            case events.Triggered(seat, _, icon, tile):
                at = self._ship(seat) if tile is None else self.board.place(tile)
                flourish.ripple(ui, at, _RIPPLE, faces.ICONS[icon][0], t)
                comic.shout(
                    ui,
                    _("{label}!").format(label=LABELS[icon]).upper(),
                    self._above(at),
                    t,
                    faces.ICONS[icon][0],
                )

    def _news(self, event: Event, t: float) -> None:
        ui, voice, seat = self.ui, self.render.voice, event.seat
        middle = Vector2(self.layout.board.center)
        if words := _remark(event):
            comic.shout(ui, words, self._above(self._ship(seat)), t, palette.ORANGE)
        match event:
            case events.RolledForFirst(_, face, earlier) if earlier:
                middle.y = self.layout.hand.centery
                tray = FRect(0, 0, ui.grown(560), self.layout.hand.h - 20).move_to(center=middle)
                ui.panel(tray, ui.skin.solid, theme.SEATS[seat], 18, 3)
                title = voice.say(
                    seat, _("You: rolling to go first"), _("{name}: rolling to go first")
                )
                ui.text(title, theme.HEADING, middle + Vector2(0, 74), align=0.5, room=tray.w - 30)
                for die, across in ((earlier, -70), (face, 70)):
                    draw_die(ui, die, middle + Vector2(across, -24), DIE, t, (-1.8, -0.3))
            case events.WentFirst():
                words = voice.say(seat, _("You go first!"), _("{name} goes first!"))
                comic.shout(ui, words, middle, t, theme.SEATS[seat], 56)
            case events.TurnBegan():
                flourish.ripple(ui, self._ship(seat), _RIPPLE, theme.SEATS[seat], t)
                words = voice.say(seat, _("Your turn!"), _("{name}’s turn!"))
                slide = middle - (260 * (1 - ease_out(t)), self.layout.board.h / 2 - 10)
                ui.stamp(comic.lettering(words, ui.px(64), theme.SEATS[seat]), slide, t)
            case events.MissionChosen(mission=mission) if seat != voice.listener:
                at = Vector2(self._panel(seat).midright) + Vector2(200, 0)
                name = comic.lettering(mission.name, ui.px(32), palette.YELLOW)
                ui.stamp(name, at, zoom=overshoot(t))
            case events.Reshuffled():
                comic.shout(ui, _("SHUFFLE!"), turn_panel.deck(self.console) - (0, 70), t)
            case events.MissionAccomplished():
                comic.shout(ui, _("MISSION ACCOMPLISHED!"), middle, t, theme.SEATS[seat], 72)
            case events.TimeRanOut():
                comic.shout(ui, _("TIME’S UP!"), middle, t, size=72)


def _remark(event: Event) -> str:
    """The caption for an event that has no animation of its own."""
    match event:
        case events.Boosted(change=change):
            return ngettext("{change:+} HEX", "{change:+} HEXES", abs(change)).format(change=change)
        case events.ActionsChanged(change=change):
            text = ngettext("{change:+} action", "{change:+} actions", abs(change))
            return text.format(change=change)
        case events.Discounted(data=data):
            return _("UPLOAD: {data} OFF").format(data=data)
        case events.Forgot():
            return _("PLANETS REOPENED!")
        case events.TurnedAway():
            return _("NO LANDING!")
        case events.Chose():
            return _("SO BE IT!")
    return ""
