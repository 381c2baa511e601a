"""What each habit of a bot's style means in HEXALT."""

from rules.core.events import Event
from rules.core.habits import Habit, Habits
from rules.hexalt import events
from rules.hexalt.actions import Verb

_VERBS = {
    Verb.PUSH: [Habit.ATTACK],
    Verb.BUILD: [Habit.BUILD],
    Verb.SAIL: [Habit.TRAVEL],
    Verb.REACTOR: [Habit.RESEARCH],
    Verb.DOME: [Habit.RESEARCH],
    Verb.EXALT: [Habit.RESEARCH],
    Verb.PLACE: [Habit.GAMBLE],
}
_EVENTS = {
    events.Pushed: Habit.ATTACK,
    events.Built: Habit.BUILD,
    events.Sailed: Habit.TRAVEL,
    events.ReactorBuilt: Habit.RESEARCH,
    events.Domed: Habit.RESEARCH,
    events.Exalted: Habit.RESEARCH,
    events.Placed: Habit.GAMBLE,
}


def _victim(event: Event) -> int | None:
    if isinstance(event, events.Pushed):
        return event.victim
    return event.seat if isinstance(event, events.Eliminated | events.BoatSunk) else None


HABITS = Habits(
    {
        Habit.ATTACK: 1.5,
        Habit.BUILD: 0.5,
        Habit.TRAVEL: 1.2,
        Habit.RESEARCH: 0.6,
        Habit.GAMBLE: 0.6,
    },
    lambda state, action: _VERBS.get(action.verb, []),
    lambda event: _EVENTS.get(type(event)),
    _victim,
)
