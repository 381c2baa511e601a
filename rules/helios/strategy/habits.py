"""What each habit of a bot's style means in Helios Expanse."""

from rules.core.events import Event
from rules.core.habits import Habit, Habits
from rules.helios import events
from rules.helios.actions import Action, Verb
from rules.helios.cards import Card
from rules.helios.contract import HeliosState

_CARDS = {
    Card.BLAST: Habit.ATTACK,
    Card.INVASION: Habit.ATTACK,
    Card.AGGRESSION: Habit.ATTACK,
    Card.TERRAFORM: Habit.BUILD,
    Card.MANEUVER: Habit.TRAVEL,
    Card.RESEARCH: Habit.RESEARCH,
}
_VERBS = {Verb.RUSE: Habit.GAMBLE, Verb.BROADSIDE: Habit.ATTACK}


def _of_action(state: HeliosState, action: Action) -> Habit | None:
    return _CARDS.get(Card(action.target)) if action.verb is Verb.PLAY else _VERBS.get(action.verb)


def _of_event(event: Event) -> Habit | None:
    match event:
        case events.Blasted() | events.Invaded() | events.Broadsided():
            return Habit.ATTACK
        case events.Settled():
            return Habit.BUILD
        case events.Flew():
            return Habit.TRAVEL
        case events.Rose(card=Card.RESEARCH):
            return Habit.RESEARCH
        case events.Played(face_down=True):
            return Habit.GAMBLE
    return None


def _victim(event: Event) -> int | None:
    match event:
        case events.Blasted() | events.Broadsided():
            return event.target
        case events.Invaded():
            return event.defender
    return None


HABITS = Habits(
    {
        Habit.ATTACK: 0.5,
        Habit.BUILD: 0.5,
        Habit.TRAVEL: 0.5,
        Habit.RESEARCH: 0.5,
        Habit.GAMBLE: 0.5,
    },
    _of_action,
    _of_event,
    _victim,
)
