"""How long each event takes, and how it sounds."""

from rules.core.events import Event
from rules.planet_hexx import events
from scenes.planet_hexx.gist import gist
from scenes.table.dice import BRISK_THROW_SECONDS, THROW_SECONDS
from scenes.table.parts import Cue

CUES: dict[type[Event], Cue] = {
    events.FileDealt: Cue(),
    events.MissionChosen: Cue(0.25, 0.35, "card"),
    events.RolledForFirst: Cue(BRISK_THROW_SECONDS, 0.15, "dice-brisk"),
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
    events.TurnedAway: Cue(0.25, 0.5, "fizzle"),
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
    events.Restocked: (0.45, 0),
    events.Gained: (0.5, 0.05),
    events.Lost: (0.5, 0.1),
    events.Resolved: (0.2, 0),
    events.Uploaded: (1.0, 0.15),
}
"""The motion and hold of a rival's routine, which is watched many times a game."""
_RIVALS_THROW = 0.55, 0.05
_GLANCE, _WORD = 0.45, 0.07
"""A rival's event is held up for a glance, and longer for each word of its gist."""


def cue(event: Event, viewer: int) -> Cue:
    usual, own = CUES[type(event)], event.seat == viewer
    match event:
        case events.RolledForFirst(earlier=0):
            return Cue()  # it is thrown with the second
        case events.Rolled(needs=0):
            motion, hold = (BRISK_THROW_SECONDS, usual.hold) if own else _RIVALS_THROW
            return usual._replace(motion=motion, hold=hold, sound="dice-brisk")
        case events.Played() if own:
            return usual._replace(hold=0.25)  # they have read it already
        case events.Played(card=card) if not card.surprise:
            hold = min(_GLANCE + _WORD * len(gist(card).split()), usual.hold)
            return usual._replace(hold=hold, runs_on=True)
    if own:
        return usual
    motion, hold = BRISK.get(type(event), usual[:2])
    return usual._replace(motion=motion, hold=hold, runs_on=True)
