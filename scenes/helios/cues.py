"""How long each event takes, and how it sounds."""

from rules.core.events import Event
from rules.helios import events
from scenes.table.parts import Cue

_CUES: dict[type[Event], Cue] = {
    events.FactionTaken: Cue(0.3, 0.9, "card"),
    events.RoundBegan: Cue(1.2, 0, "round"),
    events.InitiativeSet: Cue(),
    events.Played: Cue(0.32, 0.03, "card"),
    events.Reconnoitred: Cue(0.4, 0.05, "draw"),
    events.Passed: Cue(0, 0.6, "fizzle"),
    events.OperationsBegan: Cue(0.9, 0, "round"),
    events.CardTurned: Cue(0.18, 0, "flip"),
    events.CardNamed: Cue(0.25, 0.6, "flip"),
    events.Fizzled: Cue(0.6, 0.4, "fizzle"),
    events.Declined: Cue(0, 0.5, "fizzle"),
    events.Rose: Cue(0.45, 0.05, "level"),
    events.Jettisoned: Cue(0.45, 0, "jettison"),
    events.Stayed: Cue(0, 0.35),
    events.Broadsided: Cue(0.35, 0.1, "push"),
    events.Blasted: Cue(0.85, 0.15, "blast"),
    events.Pushed: Cue(0.5, 0.15, "push"),
    events.Settled: Cue(0.55, 0.15, "settle"),
    events.Invaded: Cue(0.8, 0.35, "invade"),
    events.Braced: Cue(0.6, 0.4, "shield"),
    events.Retreated: Cue(0.35, 0.4, "retreat"),
    events.ColonyLost: Cue(0.6, 0.1, "blast"),
    events.GameEnded: Cue(2.0, 0, "round"),
}


def cue(event: Event, viewer: int) -> Cue:
    """A programme runs without a break: each event holds for itself, and no bot adds a pause."""
    return _timed(event, viewer)._replace(runs_on=True)


def _timed(event: Event, viewer: int) -> Cue:
    match event:
        case events.Drew():
            return Cue(0, 0.06, "draw") if event.seat == viewer else Cue()
        case events.Rose() if event.seat == viewer and event.unlocked:
            return Cue(0.45, 0.6, "level")
        case events.Flew(path=path):
            return Cue(0.2 + 0.1 * (len(path) - 1), 0.1, "fly")
        case events.CardTurned(was_hidden=True):
            return Cue(0.35, 0.45, "flip")
    return _CUES[type(event)]
