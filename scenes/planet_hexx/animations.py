"""How long each event takes, and how it sounds."""

from rules.core.events import Event
from rules.core.language import N_
from rules.planet_hexx import events
from scenes.core.dice import BRISK_THROW_SECONDS, THROW_SECONDS
from scenes.core.render_state import AnimationSpec
from scenes.planet_hexx.words import short_text

ANIMATIONS: dict[type[Event], AnimationSpec] = {
    events.FileDealt: AnimationSpec(),
    events.MissionChosen: AnimationSpec(0.25, 0.35, "card"),
    events.RolledForFirst: AnimationSpec(BRISK_THROW_SECONDS, 0.15, "dice-brisk"),
    events.WentFirst: AnimationSpec(0.3, 0.5, "round"),
    events.RoundBegan: AnimationSpec(),
    events.TurnBegan: AnimationSpec(0.25, 0.3, runs_on=True),
    events.Acted: AnimationSpec(runs_on=True),
    events.EndedEarly: AnimationSpec(0, 0.3),
    events.Drew: AnimationSpec(0.14, 0, "draw"),
    events.Reshuffled: AnimationSpec(0.35, 0.4, "flip"),
    events.Discarded: AnimationSpec(0.35, 0.15, "card"),
    events.Salvaged: AnimationSpec(0.35, 0.3, "draw"),
    events.Placed: AnimationSpec(0.6, 0.3, "hexx-snap", runs_on=True),
    events.Shifted: AnimationSpec(0.6, 0.3, "hexx-snap"),
    events.Rotated: AnimationSpec(0.6, 0.2, "hexx-snap"),
    events.Rolled: AnimationSpec(
        THROW_SECONDS, 0.15, "dice", runs_on=True, suspense=N_("The die is rolling")
    ),
    events.Flew: AnimationSpec(0.2, 0, "hexx-thrust", runs_on=True),
    events.Stopped: AnimationSpec(0, 0.15, runs_on=True),
    events.Landed: AnimationSpec(0.25, 0.1, "push", runs_on=True),
    events.Jumped: AnimationSpec(0.65, 0.25, "hexx-warp"),
    events.TurnedAway: AnimationSpec(0.25, 0.5, "fizzle"),
    events.Fizzled: AnimationSpec(0, 0.6, "fizzle"),
    events.Boosted: AnimationSpec(0.25, 0.4, "fly"),
    events.Forgot: AnimationSpec(0.25, 0.5, "fizzle"),
    events.Collected: AnimationSpec(0.6, 0.05, "hexx-cubes", runs_on=True),
    events.Restocked: AnimationSpec(0.6, 0.2, "hexx-cubes"),
    events.Gained: AnimationSpec(0.6, 0.2, "hexx-cubes"),
    events.Lost: AnimationSpec(0.6, 0.2, "jettison"),
    events.Stole: AnimationSpec(0.6, 0.4, "hexx-cubes"),
    events.Discounted: AnimationSpec(0.25, 0.5, "level"),
    events.ActionsChanged: AnimationSpec(0.25, 0.35, "level", runs_on=True),
    events.Triggered: AnimationSpec(0.25, 0.2, "shield"),
    events.Played: AnimationSpec(0.35, 1.2, "flip"),
    events.Surprised: AnimationSpec(0.35, 1.6, "hexx-surprise"),
    events.Resolved: AnimationSpec(0.25, 0, "card"),
    events.Chose: AnimationSpec(0.25, 0.7, "tick"),
    events.Uploaded: AnimationSpec(1.2, 0.25, "hexx-upload", runs_on=True),
    events.MissionAccomplished: AnimationSpec(0.35, 1.0, "round"),
    events.TimeRanOut: AnimationSpec(0.35, 1.2, "round"),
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
"""A shorter motion and hold for a rival's routine events, which are watched many times."""
_RIVALS_THROW = 0.55, 0.05
_GLANCE, _WORD = 0.45, 0.07
"""The seconds for which a rival's event hex is shown: a base, and more for each word."""


def animation(event: Event, viewer: int) -> AnimationSpec:
    usual, own = ANIMATIONS[type(event)], event.seat == viewer
    match event:
        case events.RolledForFirst(earlier=0):
            return AnimationSpec()  # It is shown together with the second roll.
        case events.Rolled(needs=0):
            motion, hold = (BRISK_THROW_SECONDS, usual.hold) if own else _RIVALS_THROW
            return usual._replace(motion=motion, hold=hold, sound="dice-brisk")
        case events.Played() if own:
            return usual._replace(hold=0.25)  # The player has read it already.
        case events.Played(card=card) if not card.surprise:
            hold = min(_GLANCE + _WORD * len(short_text(card).split()), usual.hold)
            return usual._replace(hold=hold, runs_on=True)
    if own:
        return usual
    motion, hold = BRISK.get(type(event), usual[:2])
    return usual._replace(motion=motion, hold=hold, runs_on=True)
