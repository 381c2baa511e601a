"""How long each event takes, and how it sounds."""

from rules.core.events import Event
from rules.hexalt import events
from scenes.table.dice import BRISK_THROW_SECONDS, THROW_SECONDS
from scenes.table.parts import Cue

_CUES: dict[type, Cue] = {
    events.RoundBegan: Cue(),
    events.LastRoundBegan: Cue(1.4, 0, "round"),
    events.TurnBegan: Cue(0, 0.15),
    events.Rolled: Cue(THROW_SECONDS, 0.15, "dice", runs_on=True, suspense="The dice are rolling"),
    events.Placed: Cue(0.6, 0, "hexalt-place", runs_on=True),
    events.Sailed: Cue(0.3, 0, "hexalt-sail", runs_on=True),
    events.Unsunk: Cue(0.7, 0.1, "hexalt-sail"),
    events.Walked: Cue(0.26, 0, "hexalt-roll", runs_on=True),
    events.Pushed: Cue(0.7, 0, "hexalt-clack"),
    events.Built: Cue(0.45, 0, "hexalt-build", runs_on=True),
    events.ReactorBuilt: Cue(0.8, 0.3, "hexalt-reactor"),
    events.UraniumMade: Cue(0.6, 0.1, "hexalt-uranium", runs_on=True),
    events.UraniumCollected: Cue(0.6, 0, "level", runs_on=True),
    events.Exalted: Cue(1.2, 0.2, "hexalt-exalt"),
    events.Primed: Cue(0.6, 0.6, "hexalt-reactor"),
    events.Domed: Cue(0.35, 0.2, "shield"),
    events.DomeLifted: Cue(0.3, 0, "draw"),
    events.Launched: Cue(1.5, 0, "hexalt-launch"),
    events.LaunchHeld: Cue(0.3, 0.8, "fizzle"),
    events.DomeBroken: Cue(0.8, 0.1, "hexalt-glass"),
    events.TileShattered: Cue(0.85, 0, "hexalt-shatter"),
    events.BoatSunk: Cue(1.1, 0, "hexalt-sink"),
    events.Landed: Cue(0.4, 0, "tick"),
    events.Returned: Cue(0.9, 0, "retreat"),
    events.Eliminated: Cue(0.85, 0, "hexalt-splash"),
    events.Overboard: Cue(0.9, 0, "hexalt-splash"),
    events.Crushed: Cue(0.6, 0, "hexalt-glass"),
    events.Overheated: Cue(1.2, 0.2, "hexalt-overheat"),
    events.GloryWon: Cue(0.65, 0.1, "hexalt-glory"),
    events.KnockedOut: Cue(1.4, 0.3, "hexalt-sink"),
    events.GameEnded: Cue(1.6, 0, "round"),
}


def cue(event: Event, viewer: int) -> Cue:
    """An event without a cue of its own has that of its nearest ancestor."""
    if isinstance(event, events.Rolled) and event.seat != viewer:
        return _CUES[events.Rolled]._replace(motion=BRISK_THROW_SECONDS)
    return next(_CUES[kind] for kind in type(event).__mro__ if kind in _CUES)
