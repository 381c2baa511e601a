"""How long each event takes, and how it sounds."""

from rules.core.events import Event
from rules.helios import events
from scenes.core.render_state import AnimationSpec

_ANIMATIONS: dict[type[Event], AnimationSpec] = {
    events.FactionTaken: AnimationSpec(0.3, 0.9, "card"),
    events.RoundBegan: AnimationSpec(1.2, 0, "round"),
    events.Played: AnimationSpec(0.32, 0.03, "card"),
    events.Reconnoitred: AnimationSpec(0.4, 0.05, "draw"),
    events.Passed: AnimationSpec(0, 0.6, "fizzle"),
    events.OperationsBegan: AnimationSpec(0.9, 0, "round"),
    events.CardTurned: AnimationSpec(0.18, 0, "flip"),
    events.CardNamed: AnimationSpec(0.25, 0.6, "flip"),
    events.Fizzled: AnimationSpec(0.6, 0.4, "fizzle"),
    events.Declined: AnimationSpec(0, 0.5, "fizzle"),
    events.Rose: AnimationSpec(0.45, 0.05, "level"),
    events.Jettisoned: AnimationSpec(0.45, 0, "jettison"),
    events.Stayed: AnimationSpec(0, 0.35),
    events.Broadsided: AnimationSpec(0.35, 0.1, "push"),
    events.Blasted: AnimationSpec(0.85, 0.15, "blast"),
    events.Pushed: AnimationSpec(0.5, 0.15, "push"),
    events.Settled: AnimationSpec(0.55, 0.15, "settle"),
    events.Invaded: AnimationSpec(0.8, 0.35, "invade"),
    events.Braced: AnimationSpec(0.6, 0.4, "shield"),
    events.Retreated: AnimationSpec(0.35, 0.4, "retreat"),
    events.ColonyLost: AnimationSpec(0.6, 0.1, "blast"),
    events.GameEnded: AnimationSpec(2.0, 0, "round"),
}


def animation(event: Event, viewer: int) -> AnimationSpec:
    match event:
        case events.Drew() if event.seat == viewer:
            spec = AnimationSpec(0, 0.06, "draw")
        case events.Rose() if event.seat == viewer and event.unlocked:
            spec = AnimationSpec(0.45, 0.6, "level")
        case events.Flew(path=path):
            spec = AnimationSpec(0.2 + 0.1 * (len(path) - 1), 0.1, "fly")
        case events.CardTurned(was_hidden=True):
            spec = AnimationSpec(0.35, 0.45, "flip")
        case _:
            spec = _ANIMATIONS.get(type(event), AnimationSpec())
    # Each event has its own pause, so bots add none and the stack runs without a break.
    return spec._replace(runs_on=True)
