"""HEXALT's `State` and `View`. The game has no secrets, so a view holds the whole state."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from rules.core.contract import CHANCE, State, View
from rules.core.events import Events, Voice
from rules.core.language import _, ngettext
from rules.hexalt import launch, legal, moves, position, scoring
from rules.hexalt.actions import END, PLACE, ROLLS, Action, notation
from rules.hexalt.state import GameState, Phase


class HexaltState(GameState, State[Action]):
    __slots__ = ()

    def actions(self) -> Sequence[Action]:
        if self.moves:
            return legal.steps(self)
        if self.actor < 0:
            return ROLLS if self.actor == CHANCE else ()
        return launch.launches(self) if self.phase is Phase.LAUNCH else [END]

    def weights(self) -> Sequence[int]:
        return [1] * len(ROLLS)

    def chance(self) -> tuple[str, int]:
        return "dice", self.turn

    def apply(self, action: Action, events: Events = None) -> None:
        moves.play(self, action, events)

    def scores(self) -> list[int]:
        """Glory, or in a game without it the marbles left."""
        return [sum(points) for points in zip(*scoring.breakdown(self).values(), strict=True)]

    def standings(self) -> list[tuple[int, ...]]:
        return [
            (not player.out, player.glory, self.marbles_left(seat))
            for seat, player in enumerate(self.players)
        ]

    def view(self, seat: int) -> "HexaltView":
        return HexaltView(seat, self.copy())

    def verb(self, action: Action) -> str:
        return action.verb

    def notation(self, action: Action) -> str:
        return notation(action, self.board)

    def position(self) -> position.Position | None:
        return position.write(self) if self.phase in (Phase.ROLL, Phase.OVER) else None


@dataclass(frozen=True, slots=True)
class HexaltView(View[Action]):
    seat: int
    state: HexaltState

    @property
    def actor(self) -> int:
        return self.state.actor

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def reacting(self) -> bool:
        return False

    def actions(self) -> Sequence[Action]:
        return self.state.actions() if self.actor == self.seat else ()

    def open_actions(self) -> Sequence[Action]:
        return self.state.actions() if self.actor >= 0 else ()

    def scores(self) -> list[int]:
        return self.state.scores()

    def breakdown(self) -> dict[str, list[int]]:
        return scoring.breakdown(self.state)

    def sample(self, rng: Random) -> HexaltState:
        return self.state.copy()

    def prompt(self, voice: Voice) -> str:
        state = self.state

        if state.phase is Phase.OVER:
            return _("The game is over")
        if state.phase is Phase.ROLL:
            return voice.say(state.turn, _("Your roll"), _("{name}’s roll"))
        if voice.listener != state.turn:
            name = voice.names[state.turn]
            if state.phase is Phase.LAUNCH:
                return _("{name} is aiming a launch").format(name=name)
            return ngettext(
                "{name} has {count} move left", "{name} has {count} moves left", state.moves
            ).format(count=state.moves, name=name)
        if state.phase is Phase.LAUNCH:
            return _("Launch! Choose where your exalted marble lands")
        if not state.moves:
            return _("No moves left: end your turn")
        if state.marbles_of(state.turn):
            return ngettext(
                "Your turn: {count} move left", "Your turn: {count} moves left", state.moves
            ).format(count=state.moves)
        if state.mover.sunk:
            return ngettext(
                "Unsink your boat: {count} move left",
                "Unsink your boat: {count} moves left",
                state.moves,
            ).format(count=state.moves)
        if moves.refusal(state, PLACE):
            return ngettext(
                "A rival holds your boat, so you cannot place: {count} move left",
                "A rival holds your boat, so you cannot place: {count} moves left",
                state.moves,
            ).format(count=state.moves)
        return ngettext(
            "Place a marble on your boat: {count} move left",
            "Place a marble on your boat: {count} moves left",
            state.moves,
        ).format(count=state.moves)

    def refusal(self, action: Action) -> str:
        reason = moves.refusal(self.state, action) if isinstance(action, Action) else None
        return reason or moves.NOT_A_CHOICE
