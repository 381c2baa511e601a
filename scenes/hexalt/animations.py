"""How long each event takes, and how it sounds."""

from rules.core.events import Event
from rules.core.language import N_
from rules.hexalt import events as ev
from scenes.core.dice import BRISK_THROW_SECONDS, THROW_SECONDS
from scenes.core.render_state import AnimationSpec

_ANIMATIONS: dict[type, AnimationSpec] = {
    ev.RoundBegan: AnimationSpec(),
    ev.LastRoundBegan: AnimationSpec(1.4, 0, "round"),
    ev.TurnBegan: AnimationSpec(0, 0.15),
    ev.Waited: AnimationSpec(0.25, 0.45, "tick"),
    ev.Rolled: AnimationSpec(
        THROW_SECONDS, 0.15, "dice", runs_on=True, suspense=N_("The dice are rolling")
    ),
    ev.Placed: AnimationSpec(0.42, 0, "hexalt-place", runs_on=True),
    ev.Sailed: AnimationSpec(0.2, 0, "hexalt-sail", runs_on=True),
    ev.Unsunk: AnimationSpec(0.6, 0, "hexalt-sail", runs_on=True),
    ev.Walked: AnimationSpec(0.2, 0, "hexalt-roll", runs_on=True),
    ev.Pushed: AnimationSpec(0.7, 0, "hexalt-clack", runs_on=True),
    ev.Built: AnimationSpec(0.34, 0, "hexalt-build", runs_on=True),
    ev.ReactorBuilt: AnimationSpec(0.8, 0.1, "hexalt-reactor", runs_on=True),
    ev.UraniumMade: AnimationSpec(0.5, 0, "hexalt-uranium", runs_on=True),
    ev.UraniumCollected: AnimationSpec(0.5, 0, "level", runs_on=True),
    ev.Exalted: AnimationSpec(1.2, 0.2, "hexalt-exalt"),
    ev.Primed: AnimationSpec(0.6, 0.4, "hexalt-reactor", runs_on=True),
    ev.Domed: AnimationSpec(0.35, 0.1, "shield", runs_on=True),
    ev.DomeLifted: AnimationSpec(0.2, 0, "draw"),
    ev.Launched: AnimationSpec(1.5, 0, "hexalt-launch"),
    ev.LaunchHeld: AnimationSpec(0.3, 0.8, "fizzle"),
    ev.DomeBroken: AnimationSpec(0.8, 0.1, "hexalt-glass"),
    ev.TileShattered: AnimationSpec(0.85, 0, "hexalt-shatter"),
    ev.BoatSunk: AnimationSpec(1.1, 0, "hexalt-sink"),
    ev.Landed: AnimationSpec(0.4, 0, "tick"),
    ev.Returned: AnimationSpec(0.9, 0, "retreat"),
    ev.Eliminated: AnimationSpec(0.85, 0, "hexalt-splash"),
    ev.Overboard: AnimationSpec(0.9, 0, "hexalt-splash"),
    ev.Crushed: AnimationSpec(0.6, 0, "hexalt-glass"),
    ev.Overheated: AnimationSpec(1.2, 0.2, "hexalt-overheat"),
    ev.HeightScored: AnimationSpec(0.7, 0, "hexalt-glory", runs_on=True),
    ev.BountyScored: AnimationSpec(0.65, 0, "hexalt-glory", runs_on=True),
    ev.KnockedOut: AnimationSpec(1.4, 0.3, "hexalt-sink"),
    ev.GameEnded: AnimationSpec(2.2, 0, "round"),
}

_RIVALS: dict[type, AnimationSpec] = {
    ev.TurnBegan: AnimationSpec(),
    ev.Rolled: _ANIMATIONS[ev.Rolled]._replace(
        motion=BRISK_THROW_SECONDS, hold=0.05, sound="dice-brisk"
    ),
}
"""Shorter versions for a rival's turn, which is watched dozens of times a game."""
BIG_EFFECTS = (
    ev.Exalted,
    ev.Launched,
    ev.Eliminated,
    ev.TileShattered,
    ev.DomeBroken,
    ev.BoatSunk,
    ev.GameEnded,
)
"""These are slow to draw and hold the player's attention, so the water pauses during them."""


def animation(event: Event, viewer: int) -> AnimationSpec:
    """An event without an animation of its own uses that of its nearest base class."""
    if event.seat != viewer and type(event) in _RIVALS:
        return _RIVALS[type(event)]
    if event.seat == viewer and isinstance(event, ev.Waited):
        return AnimationSpec()
    return next(_ANIMATIONS[kind] for kind in type(event).__mro__ if kind in _ANIMATIONS)
