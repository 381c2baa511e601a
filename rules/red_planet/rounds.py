"""A round: secret choices, the countdown, the landings, and what follows them."""

from dataclasses import dataclass

from rules.core.events import NOBODY, Events, Voice
from rules.core.steps import asking
from rules.red_planet import events as told
from rules.red_planet.actions import Action, Verb
from rules.red_planet.characters import CHARACTERS, EFFECTS, Character
from rules.red_planet.effects import ActionWindow, carry_out
from rules.red_planet.flights import Dock, Launch, land_all
from rules.red_planet.production import Production
from rules.red_planet.scoring import FinalScoring
from rules.red_planet.table import (
    PRODUCTIONS,
    RECOVERY_ROUND,
    ROUNDS,
    Phase,
    RedStep,
    Table,
    without,
)

CHOICES = {character: Action(Verb.CHOOSE, character) for character in CHARACTERS}
_NEXT = {character: Character(character - 1) for character in CHARACTERS}


@dataclass(frozen=True, slots=True)
class BeginRound(RedStep):
    round: int

    def begin(self, table: Table, events: Events) -> bool:
        table.round, table.phase = self.round, Phase.CHOOSING
        table.tell(events, told.RoundBegan, NOBODY, self.round)
        table.then(*map(Choose, table.seats), Call(NOBODY, CHARACTERS[0]))
        return False


@dataclass(frozen=True, slots=True)
class Choose(RedStep):
    def actions(self, table: Table) -> list[Action]:
        return [CHOICES[character] for character in table.players[self.seat].hand]

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        character = table.players[self.seat].chosen = Character(action.target)
        table.tell(events, told.Chose, self.seat, character)

    def prompt(self, table: Table, voice: Voice) -> str:
        return asking(voice, self.seat, "Choose a character in secret", "choosing a character")

    def refusal(self, table: Table, action: Action) -> str:
        if action.verb is Verb.PLAY:
            return "An action card is played just before your character acts."
        if action.verb is not Verb.CHOOSE or action.target not in CHARACTERS:
            return "First choose a character from your hand."
        until = f"until after round {RECOVERY_ROUND}"
        spent = until if table.round <= RECOVERY_ROUND else "for the rest of the game"
        return f"Your {Character(action.target).title} is spent {spent}."


@dataclass(frozen=True, slots=True)
class Call(RedStep):
    character: Character

    def begin(self, table: Table, events: Events) -> bool:
        character, players = self.character, table.players
        chosen = [player.chosen for player in players]
        table.phase, table.acting = Phase.COUNTDOWN, None
        while character not in chosen:
            table.called = character
            table.tell(events, told.NumberCalled, NOBODY, character, ())
            character = _NEXT[character]
        table.called = character
        seats = tuple([seat for seat in table.clockwise() if chosen[seat] is character])
        for seat in seats:
            players[seat].hand = without(players[seat].hand, character)
        table.tell(events, told.NumberCalled, NOBODY, character, seats)
        if all(player.revealed for player in players):
            table.then(LiftOff(seats[-1]))
        else:
            table.then(Call(NOBODY, _NEXT[character]))
        table.then(*[Turn(seat, character) for seat in seats])
        return False


@dataclass(frozen=True, slots=True)
class Turn(RedStep):
    character: Character

    def begin(self, table: Table, events: Events) -> bool:
        table.acting = self.seat
        table.tell(events, told.TurnBegan, self.seat, self.character)
        carry_out(table, self.seat, EFFECTS[self.character])
        table.then(ActionWindow(self.seat))
        return False


@dataclass(frozen=True, slots=True)
class LiftOff(RedStep):
    """Every ship still docked leaves. The seat is the last that acted."""

    def begin(self, table: Table, events: Events) -> bool:
        table.phase, table.called, table.acting = Phase.LANDING, None, None
        table.tell(events, told.CountdownEnded, NOBODY)
        table.then(*(Launch(NOBODY, dock) for dock, _ in table.docked()), Land(self.seat))
        return False


@dataclass(frozen=True, slots=True)
class Land(RedStep):
    def begin(self, table: Table, events: Events) -> bool:
        land_all(table, events)
        table.then(EndRound(self.seat))
        if table.round < ROUNDS:
            table.then(*(Dock(NOBODY, dock) for dock in table.seats))
        return False


@dataclass(frozen=True, slots=True)
class EndRound(RedStep):
    def begin(self, table: Table, events: Events) -> bool:
        for player in table.players:
            player.chosen = None
        if table.round == ROUNDS:
            table.then(FinalScoring(NOBODY))
        else:
            table.then(BeginRound(NOBODY, table.round + 1))
            if table.first != self.seat:
                table.first = self.seat
                table.tell(events, told.FirstPlayerSet, self.seat)
        if table.round == RECOVERY_ROUND:
            table.then(Recover(NOBODY))
        if table.round in PRODUCTIONS:
            table.then(Production(NOBODY))
        return False


@dataclass(frozen=True, slots=True)
class Recover(RedStep):
    def begin(self, table: Table, events: Events) -> bool:
        for player in table.players:
            player.hand = CHARACTERS
        table.tell(events, told.Recovered, NOBODY)
        return False
