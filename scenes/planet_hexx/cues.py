"""How long each event takes, and how it sounds."""

from rules.core.events import Event
from rules.planet_hexx import events
from scenes.table.dice import BRISK_THROW_SECONDS, THROW_SECONDS
from scenes.table.parts import Cue

CUES: dict[type[Event], Cue] = {
    events.FileDealt: Cue(),
    events.MissionChosen: Cue(0.25, 0.35, "card"),
    events.RolledForFirst: Cue(0.5, 0.15, "dice"),
    events.WentFirst: Cue(0.35, 0.7, "round"),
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
    events.Uploaded: Cue(0.9, 0.5, "hexx-upload", runs_on=True),
    events.MissionAccomplished: Cue(0.35, 1.0, "round"),
    events.TimeRanOut: Cue(0.35, 1.2, "round"),
}


def cue(event: Event, viewer: int) -> Cue:
    if isinstance(event, events.Played) and event.seat == viewer:
        return CUES[type(event)]._replace(hold=0.4)  # they have read it already
    if isinstance(event, events.Rolled) and event.seat != viewer and not event.needs:
        return CUES[type(event)]._replace(motion=BRISK_THROW_SECONDS)
    return CUES[type(event)]
