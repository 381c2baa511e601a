"""Which action a click on a hex, a card or a button stands for. The rules judge it."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

import pygame

from engine.ui.hotspots import tooltip
from engine.ui.widgets import Button
from rules.core.events import plural
from rules.helios.actions import BRACE, PASS, RECON, Action, Verb
from rules.helios.blast import Barrage, Blast
from rules.helios.cards import Card
from rules.helios.colonies import Settle
from rules.helios.contract import HeliosView
from rules.helios.factions import Faction
from rules.helios.flight import Fly
from rules.helios.forecast import FINDS, Outlook, at_once, forecast, settles_next
from rules.helios.invasion import BRACE_BONUS, Brace, Invade, Retreat
from rules.helios.levels import Track
from rules.helios.operations import SecretOp, SixthAction
from rules.helios.planning import SECRET_OP, Learn, Plan, recon_draws
from rules.helios.pushing import Push
from scenes.core.legacy import Attempt
from scenes.helios import words
from scenes.helios.pieces import crowded

RUSE = "ruse"
_ON_THE_BOARD = (Verb.SETTLE, Verb.INVADE, Verb.RETREAT, Verb.BLAST)


class Choices:
    """The viewer's options at one decision, worked out once."""

    def __init__(self, view: HeliosView, attempt: Attempt) -> None:
        self.view, self.step, self._attempt = view, view.step, attempt
        self.legal = view.actions()
        self.settles = settles_next(view)
        self.face_down = False
        """Ruse is armed: the next card goes on the stack face down."""
        self.outlooks: dict[Card, Outlook] = {}
        if isinstance(self.step, Plan):
            cards = (Card(target) for verb, target in self.legal if verb is Verb.PLAY)
            self.outlooks = {card: forecast(view, card)[len(view.state.stack)] for card in cards}
        elif isinstance(self.step, SecretOp):
            cards = (Card(target) for verb, target in self.legal if verb is Verb.PLAY)
            self.outlooks = {card: at_once(view, card) for card in cards}
        self.targets = {
            cell: action
            for cell in range(len(view.state.board.hexes))
            if (action := self.for_hex(cell)) in self.legal and action != PASS
        }

    @property
    def next_card(self) -> Card | None:
        state = self.view.state
        waiting = state.stack[state.turned :]
        return next((order.card for order in waiting if order.seat == self.view.seat), None)

    def for_hex(self, cell: int) -> Action:
        state, seat = self.view.state, self.view.seat
        ships = [other for other, player in enumerate(state.players) if player.ship == cell]
        match self.step:
            case Fly() if seat in ships:
                return PASS
            case Fly() if ships:
                return Action(Verb.BROADSIDE, ships[0])
            case Push(target=target):
                return PASS if ships == [target] else Action(Verb.PUSH, cell)
            case Blast() | Barrage():
                shots = [Action(Verb.BLAST, ship) for ship in (*ships, seat)]
                if cell not in state.rival_ships(seat):
                    shots.append(Action(Verb.BARRAGE, cell))
                return next((shot for shot in shots if shot in self.legal), shots[0])
            case Settle():
                return Action(Verb.SETTLE, cell)
            case Invade():
                return Action(Verb.INVADE, cell)
            case Retreat():
                return Action(Verb.RETREAT, cell)
        return Action(Verb.FLY, cell)

    def for_card(self, card: Card) -> Action:
        match self.step:
            case Plan():
                return Action(Verb.RUSE if self.face_down else Verb.PLAY, card)
            case SecretOp():
                return Action(Verb.PLAY, card)
            case Brace() if card is Card.INVASION:
                return BRACE
            case Retreat() if card is Card.INVASION and self.targets:
                # With a choice of planets this names none, and the refusal asks for one.
                return self.legal[0] if len(self.targets) == 1 else Action(Verb.RETREAT, -1)
        return Action(Verb.JETTISON, card)

    def next_press(self, action: Action) -> Hashable:
        """The board and the cards come before a button that would do the same."""
        state, (verb, target) = self.view.state, action
        if verb is Verb.FACTION:
            return "faction", target
        if verb is Verb.BLAST and crowded(state, target):
            return "ship", target
        if any(button.name == action for button in self.buttons() if verb not in _ON_THE_BOARD):
            return action
        if verb in (Verb.PLAY, Verb.RUSE, Verb.JETTISON):
            return ("card", Card(target)) if self.for_card(Card(target)) == action else RUSE
        return "hex", next(cell for cell, there in self.targets.items() if there == action)

    def take(self, action: Action) -> None:
        self._attempt(action, warning=self._warning(action))

    def buttons(self) -> list[Button]:
        step, seat = self.step, self.view.seat
        sole = self.legal[0] if len(self.legal) == 2 else None
        match step:
            case Plan():
                return self._planning_buttons()
            case Fly():
                return [
                    self._button("Stop here" if step.broadsided else "Stay here", PASS, main=True)
                ]
            case Push() if step.optional:
                return [self._button("Do not push", PASS)]
            case Settle():
                here = Action(Verb.SETTLE, self.view.state.players[seat].ship)
                return self._or_skip("Settle here", here if here in self.legal else None)
            case Invade():
                return self._or_skip("Invade", sole)
            case Blast():
                return [*self._barrage_buttons(step), *self._or_skip("Fire", sole)]
            case Brace() if sole and not step.holds:
                futile = self._button(f"Defend with +{BRACE_BONUS}: too few", BRACE)
                return [futile, self._button("Keep the card", PASS, main=True)]
            case Brace():
                return self._or_skip(f"Defend with +{BRACE_BONUS}", sole, "Do not defend")
            case Retreat():
                return self._or_skip("Retreat", sole, "Give it up")
            case Learn():
                return self._each([f"+1 {Track(t).short}" for _, t in self.legal[:-1]])
            case SixthAction():
                return self._each([f"Play {Card(t).title}" for _, t in self.legal[:-1]])
            case SecretOp():
                return self._or_skip("", None)
        return []

    def _button(self, label: str, action: Action, *, main: bool = False) -> Button:
        return Button(label, partial(self.take, action), main=main, name=action)

    def _or_skip(self, label: str, action: Action | None, skip: str = "Skip") -> list[Button]:
        """The obvious choice, if there is just one, as the main button under a way to decline."""
        if len(self.legal) == 1:
            return [self._button("Continue", PASS, main=True)]
        return [
            self._button(skip, PASS),
            *([self._button(label, action, main=True)] if action else []),
        ]

    def _each(self, labels: list[str]) -> list[Button]:
        if len(labels) == 1:
            return self._or_skip(labels[0], self.legal[0])
        return [*self._or_skip("", None), *map(self._button, labels, self.legal)]

    def _barrage_buttons(self, step: Blast) -> list[Button]:
        """One for each set of ships. Another gun that covers the same is chosen on the board."""
        state, covered = self.view.state, set()
        buttons: list[Button] = []
        for action in (action for action in self.legal if action.verb is Verb.BARRAGE):
            ships = step.barrage(state, action.target)
            if ships not in covered or self.targets.get(action.target) != action:
                covered.add(ships)
                own = action.target == state.players[step.seat].ship
                gun = "your ship" if own else state.board.sectors[action.target]
                label = f"Hit {'both' if len(ships) == 2 else f'all {len(ships)}'} from {gun}"
                twins = sum(other.label.startswith(label) for other in buttons)
                button = self._button(f"{label} {twins + 1}" if twins else label, action)
                buttons.append(replace(button, tooltip=words.BARRAGE, previews=True))
        return buttons

    def _planning_buttons(self) -> list[Button]:
        ruse = next((action for action in self.legal if action.verb is Verb.RUSE), None)
        spent = partial(self.take, Action(Verb.RUSE, Card.MANEUVER))
        drawn = recon_draws(self.view.state, self.view.seat)
        buttons = [
            Button(
                "Ruse is on: cancel" if self.face_down else "Ruse: play face down",
                partial(setattr, self, "face_down", not self.face_down) if ruse else spent,
                pygame.K_ESCAPE if self.face_down else pygame.K_d,
                dimmed=not ruse,
                lit=self.face_down,
                tooltip=None if self.face_down else tooltip("Ruse", words.CARDS[Card.RUSE].full),
                name=RUSE,
            ),
            Button(
                f"Recon: draw {plural(drawn, 'card')}",
                partial(self.take, RECON),
                pygame.K_c,
                dimmed=RECON not in self.legal,
                tooltip=tooltip("Recon", words.CARDS[Card.RECON].full),
                name=RECON,
                previews=True,
            ),
        ]
        if SECRET_OP in self.legal:
            about = tooltip("Ganymede’s Ruse", words.FACTION_RULES[Faction.GANYMEDE])
            buttons.insert(0, replace(self._button("Stack Ruse itself", SECRET_OP), tooltip=about))
        if PASS in self.legal:
            buttons.append(self._button("Pass", PASS, main=True))
        return buttons

    def _warning(self, action: Action) -> str | None:
        """What the player would lose by accident."""
        verb, target = action
        match self.step:
            case Brace() if action == BRACE and not self.step.holds:
                return f"Even with +{BRACE_BONUS} the colony falls, and the card is spent."
            case Retreat() if action == PASS and self.targets:
                return "The colony could retreat, and will be lost instead."
            case Learn() | SixthAction() if action == PASS and len(self.legal) > 1:
                return "You could rise on a track for nothing."
            case Plan() | SecretOp() if verb in (Verb.PLAY, Verb.RUSE) and target in self.outlooks:
                outlook = self.outlooks[Card(target)]
                avoidable = not all(other.warning for other in self.outlooks.values())
                return f"{outlook.text}." if outlook.warning and avoidable else None
            case Plan() if action == RECON and not recon_draws(self.view.state, self.view.seat):
                return "Your deck is empty, so Recon will draw nothing."
            case Fly() if verb is Verb.JETTISON and target != Card.DAMAGE:
                return f"{Card(target).title} will leave your deck for the rest of the game."
            case Fly() if action == PASS and self.next_card is Card.TERRAFORM and self.targets:
                found = Settle(self.view.seat, Card.TERRAFORM).obstacle(self.view.state)
                return found and f"If you stay, your Terraform will find {FINDS[found]}."
            case Settle() if action == PASS:
                return "You could place a colony, and this chance will not come back."
            case Invade() | Blast() | SecretOp() if action == PASS and len(self.legal) > 1:
                return "The attack will go unused." if self.targets else "Ruse will go unused."
        return None
