"""How long each event takes, and how it sounds."""

from rules.core.events import Event
from rules.red_planet import events
from scenes.table.parts import Cue

CUES: dict[type[Event], Cue] = {
    events.RoundBegan: Cue(0.75, 0, "round", runs_on=True),
    events.Chose: Cue(0.15, 0, "card", runs_on=True),
    events.NumberCalled: Cue(0.85, 0, "flip"),
    events.TurnBegan: Cue(0, 0.1, runs_on=True),
    events.Fizzled: Cue(0.3, 0.6, "fizzle"),
    events.Declined: Cue(0.3, 0.3, "fizzle"),
    events.CountdownEnded: Cue(0.2),
    events.FirstPlayerSet: Cue(0.3, 0.1, "tick"),
    events.Recovered: Cue(1.3, 0, "draw"),
    events.Docked: Cue(0.14, 0, "tick"),
    events.Boarded: Cue(0.42, 0, "board", runs_on=True),
    events.Replaced: Cue(1.2, 0.2, "board"),
    events.Sabotaged: Cue(1.3, 0.2, "blast"),
    events.Redirected: Cue(0.6, 0.4, "fly"),
    events.Launched: Cue(),
    events.Landed: Cue(1.8, 0, "land"),
    events.Moved: Cue(0.5, 0, "march", runs_on=True),
    events.Swapped: Cue(0.8, 0.4, "retreat"),
    events.Shot: Cue(1.1, 0.2, "push"),
    events.Reinforced: Cue(0.6, 0.1, "settle"),
    events.Drew: Cue(0.12, 0, "draw", runs_on=True),
    events.Kept: Cue(0.3, 0, "card", runs_on=True),
    events.CardPlayed: Cue(0.45, 1.7, "flip"),
    events.Gained: Cue(0.7, 0.1, "coins"),
    events.ProductionBegan: Cue(1.1, 0, "round"),
    events.ResourceRevealed: Cue(0.35, 0, "flip"),
    events.Produced: Cue(0.65, 0.1, "coins"),
    events.ScoringBegan: Cue(1.3, 0, "round"),
    events.CardScored: Cue(0.6, 1.3, "level"),
    events.MonopolyScored: Cue(0.7, 1.6, "level"),
}


def cue(event: Event) -> Cue:
    match event:
        case events.NumberCalled(character=character, seats=()):
            return Cue(0.13, 0, "tick", suspense=f"Counting down: {character:d}")
        case events.NumberCalled(character=character):
            return CUES[type(event)]._replace(suspense=f"{character:d}: the {character.title}")
        case events.Launched(full=full, drawn=drawn) if full or drawn:
            return Cue(0.65 if full else 0.4, 0.4 * drawn, "launch", runs_on=True)
        case events.Produced(leaders=()):
            return Cue(0.15, 0.15, "tick")
        case events.Produced(each=0):
            return Cue(0.25, 0.45, "fizzle")
        case events.CardScored(points=0):
            return Cue(0.6, 0.9, "fizzle")
    return CUES[type(event)]
