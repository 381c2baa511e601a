"""How long each event takes, and how it sounds."""

from rules.core.events import Event
from rules.hexalt import events
from scenes.core.dice import BRISK_THROW_SECONDS, THROW_SECONDS
from scenes.core.render_state import AnimationSpec

_ANIMATIONS: dict[type, AnimationSpec] = {
    events.RoundBegan: AnimationSpec(),
    events.LastRoundBegan: AnimationSpec(1.4, 0, "round"),
    events.TurnBegan: AnimationSpec(0, 0.15),
    events.Waited: AnimationSpec(0.25, 0.45, "tick"),
    events.Rolled: AnimationSpec(
        THROW_SECONDS, 0.15, "dice", runs_on=True, suspense="The dice are rolling"
    ),
    events.Placed: AnimationSpec(0.42, 0, "hexalt-place", runs_on=True),
    events.Sailed: AnimationSpec(0.2, 0, "hexalt-sail", runs_on=True),
    events.Unsunk: AnimationSpec(0.6, 0, "hexalt-sail", runs_on=True),
    events.Walked: AnimationSpec(0.2, 0, "hexalt-roll", runs_on=True),
    events.Pushed: AnimationSpec(0.7, 0, "hexalt-clack", runs_on=True),
    events.Built: AnimationSpec(0.34, 0, "hexalt-build", runs_on=True),
    events.ReactorBuilt: AnimationSpec(0.8, 0.1, "hexalt-reactor", runs_on=True),
    events.UraniumMade: AnimationSpec(0.5, 0, "hexalt-uranium", runs_on=True),
    events.UraniumCollected: AnimationSpec(0.5, 0, "level", runs_on=True),
    events.Exalted: AnimationSpec(1.2, 0.2, "hexalt-exalt"),
    events.Primed: AnimationSpec(0.6, 0.4, "hexalt-reactor", runs_on=True),
    events.Domed: AnimationSpec(0.35, 0.1, "shield", runs_on=True),
    events.DomeLifted: AnimationSpec(0.2, 0, "draw"),
    events.Launched: AnimationSpec(1.5, 0, "hexalt-launch"),
    events.LaunchHeld: AnimationSpec(0.3, 0.8, "fizzle"),
    events.DomeBroken: AnimationSpec(0.8, 0.1, "hexalt-glass"),
    events.TileShattered: AnimationSpec(0.85, 0, "hexalt-shatter"),
    events.BoatSunk: AnimationSpec(1.1, 0, "hexalt-sink"),
    events.Landed: AnimationSpec(0.4, 0, "tick"),
    events.Returned: AnimationSpec(0.9, 0, "retreat"),
    events.Eliminated: AnimationSpec(0.85, 0, "hexalt-splash"),
    events.Overboard: AnimationSpec(0.9, 0, "hexalt-splash"),
    events.Crushed: AnimationSpec(0.6, 0, "hexalt-glass"),
    events.Overheated: AnimationSpec(1.2, 0.2, "hexalt-overheat"),
    events.GloryWon: AnimationSpec(0.65, 0, "hexalt-glory", runs_on=True),
    events.KnockedOut: AnimationSpec(1.4, 0.3, "hexalt-sink"),
    events.GameEnded: AnimationSpec(2.2, 0, "round"),
}

_RIVALS: dict[type, AnimationSpec] = {
    events.TurnBegan: AnimationSpec(),
    events.Rolled: _ANIMATIONS[events.Rolled]._replace(
        motion=BRISK_THROW_SECONDS, hold=0.05, sound="dice-brisk"
    ),
}
"""Shorter versions for a rival's turn, which is watched dozens of times a game."""
BIG_EFFECTS = (
    events.Exalted,
    events.Launched,
    events.Eliminated,
    events.TileShattered,
    events.DomeBroken,
    events.BoatSunk,
    events.GameEnded,
)
"""These are slow to draw and hold the player's attention, so the water pauses during them."""


def animation(event: Event, viewer: int) -> AnimationSpec:
    """An event without an animation of its own uses that of its nearest base class."""
    if event.seat != viewer and type(event) in _RIVALS:
        return _RIVALS[type(event)]
    if event.seat == viewer and isinstance(event, events.Waited):
        return AnimationSpec()
    return next(_ANIMATIONS[kind] for kind in type(event).__mro__ if kind in _ANIMATIONS)
