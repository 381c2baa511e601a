"""Helios Expanse at the shared table: its parts, put together."""

from collections.abc import Hashable, Sequence

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.widgets import Button
from rules.core.events import NOBODY, Event
from rules.helios import events, scoring
from rules.helios.actions import RECON, Action, Verb
from rules.helios.cards import Card
from rules.helios.planning import Plan
from rules.helios.state import HeliosView
from rules.helios.table import ROUNDS, Phase
from scenes.helios import cards, cues, factions, hand, stack, words
from scenes.helios import seat as seat_panel
from scenes.helios.choices import Choices
from scenes.helios.effects import Effects
from scenes.helios.pieces import Pieces, crowded
from scenes.helios.stack import StackPanel
from scenes.helios.starmap import BACKDROP, Starmap
from scenes.helios.tags import tag
from scenes.helios.targets import Targets
from scenes.table.layout import Layout
from scenes.table.parts import Advice, Aside, Attempt, Cue, GameTable, Showing

Shown = Showing[HeliosView]
_ADVICE = theme.mix(theme.MUTED, theme.TEXT, 0.7)


class HeliosTable(GameTable[HeliosView]):
    hand_height = cards.HEIGHT
    seat_details = len(seat_panel.DETAILS)

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self._starmap = Starmap()
        self.camera = self._starmap.camera
        self._pieces = Pieces(self._starmap)
        self._targets = Targets(self._starmap, self._pieces)
        self._stack = StackPanel()
        self._decision: Choices | None = None
        self._claims: dict[int, int] = {}

    def cue(self, event: Event, viewer: int) -> Cue:
        return cues.cue(event, viewer)

    def update(self, showing: Shown, dt: float) -> None:
        choices = self._choices(showing)
        if choices and (settle := choices.claimed()) and not self.guided:
            self.attempt(settle)

    def progress(self, view: HeliosView) -> str:
        return f"Round {view.round} of {ROUNDS}  ·  Most VP wins"

    def draw_board(self, ui: Frame, layout: Layout, showing: Shown) -> None:
        table, choices = showing.view.table, self._choices(showing)
        self._starmap.take(table.board)
        # A lesson speaks in place of the advice, and leaves its line to the board.
        under_advice = layout.board.inflate(0, -8).move(0, 4)
        self.camera.attach(ui, layout.board.union(layout.advice) if self.guided else under_advice)
        self._starmap.draw(ui, table.board)
        if self._drafting(showing):
            ui.sky(BACKDROP)
            factions.draw(ui, layout.board.union(layout.hand), table, choices)
            return
        self._pieces.draw_claims(ui, showing.counted.table)
        self._targets.draw_under(ui, showing, None if self.reading else choices)
        self._pieces.draw_cubes(ui, showing)
        self._pieces.draw_ships(ui, showing)
        self._targets.draw_over(ui)
        self._name_a_ship(ui, showing)

    def seat_height(self, ui: Frame, showing: Shown, seat: int, detail: int) -> float:
        return seat_panel.height(ui, showing, seat, detail)

    def draw_seat(self, ui: Frame, rect: FRect, showing: Shown, seat: int, detail: int) -> None:
        seat_panel.draw(ui, rect, showing, seat, detail)

    def seat_key(self, showing: Shown, seat: int) -> object:
        table = showing.counted.table
        return table.players[seat], scoring.supreme(table) == (seat,)

    def seat_title(self, view: HeliosView, seat: int) -> tuple[str, str] | None:
        faction = view.table.players[seat].faction
        return None if faction is None else (faction.title, words.FACTION_RULES[faction])

    def aside(self, showing: Shown) -> Aside:
        return words.SCORING

    def draw_coming(self, ui: Frame, room: FRect, showing: Shown) -> float:
        return self._stack.draw(ui, room, showing)

    def draw_hand(self, ui: Frame, layout: Layout, showing: Shown) -> None:
        hand.draw(ui, layout.hand, showing, self._choices(showing))

    def draw_effects(self, ui: Frame, layout: Layout, showing: Shown) -> None:
        Effects(ui, layout, showing, self._starmap, self._pieces, self._stack).draw()

    def buttons(self, showing: Shown) -> list[Button]:
        choices = self._choices(showing)
        return choices.buttons() if choices and not self.reading else []

    def advice(self, ui: Frame, showing: Shown) -> Advice | None:
        view, choices = showing.view, self._choices(showing)
        if choices is None or self.guided:
            return None
        verbs = {verb for verb, _ in choices.legal}
        waiting = list(self._stack.outlooks(view).values())
        if choices.face_down:
            return Advice("Choose the card to stack face down.", words.CARDS[Card.RUSE].colour)
        if isinstance(choices.step, Plan) and choices.outlooks:
            if not waiting:
                return Advice(_first_step(choices), _ADVICE)
            last = next((outlook for outlook in waiting if outlook.warning), waiting[-1])
            return Advice(f"Your {last.text}.", theme.WARNING if last.warning else _ADVICE)
        hints = []
        if Verb.FLY in verbs and choices.settles:
            hints.append("Land on a gold planet to settle it.")
        elif Verb.FLY in verbs and choices.next_card is not None:
            hints.append(f"Your next card is {choices.next_card.title}.")
        if Verb.JETTISON in verbs:
            hints.append("Jettison a card to fly 1 further.")
        if Verb.PUSH in verbs:
            hints.append("Pushed off its planet, a ship has nothing to Terraform.")
        if Verb.INVADE in verbs:
            hints.append("Red rims mark the colonies that are weaker than you.")
        if Verb.RETREAT in verbs:
            hints.append("Choose a glowing planet to move the cube to.")
        return Advice(" ".join(hints), _ADVICE) if hints else None

    def next_press(self, ui: Frame, showing: Shown, plan: Sequence[Hashable]) -> Hashable:
        choices, action = self._choices(showing), plan[0]
        assert choices and isinstance(action, Action)
        match name := choices.next_press(action):
            case ("hex", int(cell)):
                self.camera.keep_in_sight(self._starmap.place(cell))
        return name

    def _name_a_ship(self, ui: Frame, showing: Shown) -> None:
        """A ship wears the card that it is running. At the start, the viewer's is pointed out."""
        table, me, radius = showing.view.table, showing.view.seat, self._pieces.radius
        if not showing.live and (order := stack.running(showing)):
            at = self._pieces.drawn_at[order.seat] + Vector2(0, radius * 0.6 + 14)
            if not isinstance(showing.event, events.Settled | events.Pushed):
                tag(ui, at, order.card.title, theme.TEXT, edge=theme.SEATS[order.seat])
        elif me != NOBODY and table.phase is Phase.PLANNING and crowded(table, me):
            at, hole = self._pieces.drawn_at[me], self._starmap.place(table.board.wormhole)
            tag(ui, at + (at - hole).normalize() * (radius * 0.6 + 16), "You", theme.SEATS[me])

    def _choices(self, showing: Shown) -> Choices | None:
        if not showing.live:
            return None
        if self._decision is None or self._decision.view is not showing.view:
            self._decision = Choices(showing.view, self.attempt, self._claims)
        return self._decision

    def _drafting(self, showing: Shown) -> bool:
        table = showing.view.table
        dealt = any(player.faction is not None for player in table.players)
        return table.phase is Phase.SETUP and (dealt or showing.current)


def _first_step(choices: Choices) -> str:
    """The way to a colony, for a player who has stacked nothing yet."""
    if (terraform := choices.outlooks.get(Card.TERRAFORM)) is None:
        return "You hold no Terraform." + " Recon draws 3 more cards." * (RECON in choices.legal)
    if terraform.warning:
        return "To settle a planet, stack a flight and then Terraform."
    return "A free planet is within reach: Terraform can settle it with no flight."
