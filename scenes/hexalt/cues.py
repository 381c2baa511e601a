"""How long each event takes, and how it sounds."""

from rules.core.events import Event
from rules.hexalt import events
from scenes.table.dice import BRISK_THROW_SECONDS, THROW_SECONDS
from scenes.table.parts import Cue

_CUES: dict[type, Cue] = {
    events.RoundBegan: Cue(),
    events.LastRoundBegan: Cue(1.4, 0, "round"),
    events.TurnBegan: Cue(0, 0.15),
    events.Waited: Cue(0.25, 0.45, "tick"),
    events.Rolled: Cue(THROW_SECONDS, 0.15, "dice", runs_on=True, suspense="The dice are rolling"),
    events.Placed: Cue(0.42, 0, "hexalt-place", runs_on=True),
    events.Sailed: Cue(0.2, 0, "hexalt-sail", runs_on=True),
    events.Unsunk: Cue(0.6, 0, "hexalt-sail", runs_on=True),
    events.Walked: Cue(0.2, 0, "hexalt-roll", runs_on=True),
    events.Pushed: Cue(0.7, 0, "hexalt-clack", runs_on=True),
    events.Built: Cue(0.34, 0, "hexalt-build", runs_on=True),
    events.ReactorBuilt: Cue(0.8, 0.1, "hexalt-reactor", runs_on=True),
    events.UraniumMade: Cue(0.5, 0, "hexalt-uranium", runs_on=True),
    events.UraniumCollected: Cue(0.5, 0, "level", runs_on=True),
    events.Exalted: Cue(1.2, 0.2, "hexalt-exalt"),
    events.Primed: Cue(0.6, 0.4, "hexalt-reactor", runs_on=True),
    events.Domed: Cue(0.35, 0.1, "shield", runs_on=True),
    events.DomeLifted: Cue(0.2, 0, "draw"),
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
    events.GloryWon: Cue(0.65, 0, "hexalt-glory", runs_on=True),
    events.KnockedOut: Cue(1.4, 0.3, "hexalt-sink"),
    events.GameEnded: Cue(2.2, 0, "round"),
}

_RIVALS: dict[type, Cue] = {
    events.TurnBegan: Cue(),
    events.Rolled: _CUES[events.Rolled]._replace(
        motion=BRISK_THROW_SECONDS, hold=0.05, sound="dice-brisk"
    ),
}
"""For what is watched dozens of times a game."""
SPECTACLES = (
    events.Exalted,
    events.Launched,
    events.Eliminated,
    events.TileShattered,
    events.DomeBroken,
    events.BoatSunk,
    events.GameEnded,
)
"""They take all the eye, and most of a frame's time."""


def cue(event: Event, viewer: int) -> Cue:
    """An event without a cue of its own has that of its nearest ancestor."""
    if event.seat != viewer and type(event) in _RIVALS:
        return _RIVALS[type(event)]
    if event.seat == viewer and isinstance(event, events.Waited):
        return Cue()
    return next(_CUES[kind] for kind in type(event).__mro__ if kind in _CUES)
