"""How long each event takes, and how it sounds."""

from rules.core.events import Event
from rules.planet_hexx import events
from scenes.table.dice import BRISK_THROW_SECONDS, THROW_SECONDS
from scenes.table.parts import Cue

CUES: dict[type[Event], Cue] = {
    events.FileDealt: Cue(),
    events.MissionChosen: Cue(0.25, 0.35, "card"),
    events.RolledForFirst: Cue(BRISK_THROW_SECONDS, 0.15, "dice"),
    events.WentFirst: Cue(0.3, 0.5, "round"),
    events.RoundBegan: Cue(),
    events.TurnBegan: Cue(0.25, 0.3, runs_on=True),
    events.Acted: Cue(runs_on=True),
    events.EndedEarly: Cue(0, 0.3),
    events.Drew: Cue(0.14, 0, "draw"),
    events.Reshuffled: Cue(0.35, 0.4, "flip"),
    events.Discarded: Cue(0.35, 0.15, "card"),
    events.Salvaged: Cue(0.35, 0.3, "draw"),
    events.Placed: Cue(0.6, 0.3, "hexx-snap", runs_on=True),
    events.Shifted: Cue(0.6, 0.3, "hexx-snap"),
    events.Rotated: Cue(0.6, 0.2, "hexx-snap"),
    events.Rolled: Cue(THROW_SECONDS, 0.15, "dice", runs_on=True, suspense="The die is rolling"),
    events.Flew: Cue(0.2, 0, "hexx-thrust", runs_on=True),
    events.Stopped: Cue(0, 0.15, runs_on=True),
    events.Landed: Cue(0.25, 0.1, "push", runs_on=True),
    events.Jumped: Cue(0.65, 0.25, "hexx-warp"),
    events.Boosted: Cue(0.25, 0.4, "fly"),
    events.Forgot: Cue(0.25, 0.5, "fizzle"),
    events.Collected: Cue(0.6, 0.05, "hexx-cubes", runs_on=True),
    events.Restocked: Cue(0.6, 0.2, "hexx-cubes"),
    events.Gained: Cue(0.6, 0.2, "hexx-cubes"),
    events.Lost: Cue(0.6, 0.2, "jettison"),
    events.Stole: Cue(0.6, 0.4, "hexx-cubes"),
    events.Discounted: Cue(0.25, 0.5, "level"),
    events.ActionsChanged: Cue(0.25, 0.35, "level", runs_on=True),
    events.Triggered: Cue(0.25, 0.2, "shield"),
    events.Played: Cue(0.35, 1.2, "flip"),
    events.Surprised: Cue(0.35, 1.6, "hexx-surprise"),
    events.Resolved: Cue(0.25, 0, "card"),
    events.Chose: Cue(0.25, 0.7, "tick"),
    events.Uploaded: Cue(1.2, 0.25, "hexx-upload", runs_on=True),
    events.MissionAccomplished: Cue(0.35, 1.0, "round"),
    events.TimeRanOut: Cue(0.35, 1.2, "round"),
}


BRISK: dict[type[Event], tuple[float, float]] = {
    events.TurnBegan: (0.2, 0.15),
    events.EndedEarly: (0, 0.2),
    events.Drew: (0.08, 0),
    events.Discarded: (0.3, 0.05),
    events.Placed: (0.5, 0.15),
    events.Flew: (0.16, 0),
    events.Stopped: (0, 0.05),
    events.Landed: (0.15, 0),
    events.Collected: (0.5, 0),
    events.Triggered: (0.2, 0.05),
    events.Boosted: (0.2, 0.15),
    events.Gained: (0.5, 0.05),
    events.Resolved: (0.2, 0),
    events.Uploaded: (1.0, 0.15),
}
"""The motion and hold of a rival's routine, which is watched many times a game."""
_BRISK_THROW = 0.5, 0.1


def cue(event: Event, viewer: int) -> Cue:
    usual, moving = CUES[type(event)], isinstance(event, events.Rolled) and not event.needs
    if isinstance(event, events.RolledForFirst) and not event.earlier:
        return Cue()  # it is thrown with the second
    if event.seat == viewer:
        if isinstance(event, events.Played):
            return usual._replace(hold=0.25)  # they have read it already
        return usual._replace(motion=BRISK_THROW_SECONDS) if moving else usual
    motion, hold = _BRISK_THROW if moving else BRISK.get(type(event), usual[:2])
    return usual._replace(motion=motion, hold=hold, runs_on=True)
