"""The steps of a round: choosing, the countdown, landing and the end of the round."""

from functools import cache, lru_cache

from rules.core.events import NOBODY, Events, Voice
from rules.core.language import _
from rules.core.piles import without
from rules.red_planet import events as ev
from rules.red_planet.actions import Action, Verb
from rules.red_planet.board import Board
from rules.red_planet.characters import CHARACTERS, Character
from rules.red_planet.effects import ActionWindow, step_for
from rules.red_planet.flights import Dock, Launch, land_all
from rules.red_planet.production import Production
from rules.red_planet.scoring import FinalScoring
from rules.red_planet.state import PRODUCTIONS, ROUNDS, GameState, Phase, RedStep

CHOICES = {character: Action(Verb.CHOOSE, character) for character in CHARACTERS}
_NEXT = {character: Character(character - 1) for character in CHARACTERS}


@cache
def _for_docks(step: type[Launch | Dock], docks: tuple[int, ...]) -> list[RedStep]:
    """Making a step is slow, and every playout ends with these."""
    return [step(NOBODY, dock) for dock in docks]


class BeginRound(RedStep):
    round: int

    def begin(self, state: GameState, events: Events) -> bool:
        state.round, state.phase = self.round, Phase.CHOOSING
        state.emit(events, ev.RoundBegan, NOBODY, self.round)
        neutrals = state.colours[len(state.seats) :]
        state.then(
            *map(Choose, state.seats), *map(ChooseBlind, neutrals), Call(NOBODY, CHARACTERS[0])
        )
        return False


class Choose(RedStep):
    secret = simultaneous = True

    def actions(self, state: GameState) -> list[Action]:
        return [CHOICES[character] for character in state.players[self.seat].hand]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        character = state.players[self.seat].chosen = Character(action.target)
        state.emit(events, ev.Chose, self.seat, character)

    def prompt(self, state: GameState, voice: Voice) -> str:
        return voice.ask(
            self.seat, _("Choose a character in secret"), _("{name} is choosing a character")
        )

    def refusal(self, state: GameState, action: Action) -> str:
        if action.verb is Verb.PLAY:
            return _("An action card is played just before your character acts.")
        if action.verb is not Verb.CHOOSE or action.target not in CHARACTERS:
            return _("First choose a character from your hand.")
        character = Character(action.target).title
        if (recovery := state.board.edition.recovery_round) is None:
            return _("Your {character} is spent until you play your {recaller}.").format(
                character=character, recaller=state.board.recallers[0].title
            )
        if state.round <= recovery:
            return _("Your {character} is spent until after round {recovery}.").format(
                character=character, recovery=recovery
            )
        return _("Your {character} is spent for the rest of the game.").format(character=character)


class ChooseBlind(Choose):
    """A neutral colour's character comes from its shuffled hand, and nobody sees it yet."""

    chance = "character"


class Call(RedStep):
    character: Character

    def begin(self, state: GameState, events: Events) -> bool:
        character, players = self.character, state.players
        chosen = [player.chosen for player in players]
        state.phase, state.acting = Phase.COUNTDOWN, None
        if events is None:  # A search has no use for the numbers that nobody chose.
            character = max([c for c in chosen if c and c <= character])
        while character not in chosen:
            state.called = character
            state.emit(events, ev.NumberCalled, NOBODY, character, ())
            character = _NEXT[character]
        state.called = character
        seats = tuple([seat for seat in state.clockwise() if chosen[seat] is character])
        for seat in seats:
            players[seat].hand = without(players[seat].hand, character)
            players[seat].revealed = character
        state.emit(events, ev.NumberCalled, NOBODY, character, seats)
        if character is min(filter(None, chosen)):
            state.then(LiftOff(seats[-1]))
        else:
            state.then(Call(NOBODY, _NEXT[character]))
        state.then(*[Turn(seat, character) for seat in seats])
        return False


class Turn(RedStep):
    character: Character

    def begin(self, state: GameState, events: Events) -> bool:
        state.acting = self.seat
        state.emit(events, ev.TurnBegan, self.seat, self.character)
        state.then(*_turn_steps(state.board, len(state.docks), self.seat, self.character))
        return False


@lru_cache(maxsize=256)
def _turn_steps(board: Board, docks: int, seat: int, character: Character) -> list[RedStep]:
    effects = board.characters[character].effects
    return [ActionWindow(seat), *(step_for(docks, seat, effect) for effect in effects)]


class LiftOff(RedStep):
    """Every ship still docked leaves, unless ships wait. The seat is the last that acted."""

    def begin(self, state: GameState, events: Events) -> bool:
        state.phase, state.called, state.acting = Phase.LANDING, None, None
        state.emit(events, ev.CountdownEnded, NOBODY)
        leaving = [] if state.board.edition.ships_wait else [dock for dock, _ in state.docked()]
        state.then(*_for_docks(Launch, tuple(leaving)), Land(self.seat))
        return False


class Land(RedStep):
    def begin(self, state: GameState, events: Events) -> bool:
        state.then(EndRound(self.seat))
        if state.round < ROUNDS:
            free = [dock for dock, ship in enumerate(state.docks) if not ship or ship.launched]
            state.then(*_for_docks(Dock, tuple(free)))
        land_all(state, events)
        return False


class EndRound(RedStep):
    def begin(self, state: GameState, events: Events) -> bool:
        for player in state.players:
            player.chosen = player.revealed = None
        if state.round == ROUNDS:
            state.then(FinalScoring(NOBODY))
        else:
            state.then(BeginRound(NOBODY, state.round + 1))
            if state.first != self.seat:
                state.first = self.seat
                state.emit(events, ev.FirstPlayerSet, self.seat)
        if state.round == state.board.edition.recovery_round:
            state.then(Recover(NOBODY))
        if state.round in PRODUCTIONS:
            state.then(Production(NOBODY))
        return False


class Recover(RedStep):
    def begin(self, state: GameState, events: Events) -> bool:
        for player in state.players:
            player.hand = CHARACTERS
        state.emit(events, ev.Recovered, NOBODY)
        return False
