"""What each habit of a bot's style means in Mission to Planet Hexx."""

from rules.core.events import Event
from rules.core.habits import Habit, Habits
from rules.planet_hexx import effects as fx
from rules.planet_hexx import events
from rules.planet_hexx.actions import Action, Verb
from rules.planet_hexx.pack import Card
from rules.planet_hexx.state import GameState

_VERBS = {
    Verb.PLACE: [Habit.BUILD],
    Verb.MOVE: [Habit.TRAVEL],
    Verb.REFRESH: [Habit.GAMBLE],
    Verb.SURPRISE: [Habit.GAMBLE],
}


def _of_card(card: Card) -> Habit:
    """An event hex that is aimed at a rival is an attack, and any other is an experiment."""
    aimed = any(isinstance(e, fx.Targeted) and e.who is not fx.Who.YOU for e in card.effects)
    return Habit.ATTACK if aimed else Habit.RESEARCH


def _of_action(state: GameState, action: Action) -> list[Habit]:
    if action.verb is Verb.EVENT:
        return [_of_card(state.card(action.target))]
    return _VERBS.get(action.verb, [])


def _of_event(event: Event) -> Habit | None:
    match event:
        case events.Surprised() | events.Discarded(refresh=True):
            return Habit.GAMBLE
        case events.Played():
            return _of_card(event.card)
        case events.Placed():
            return Habit.BUILD
        case events.Rolled(needs=0):
            return Habit.TRAVEL
    return None


def _victim(event: Event) -> int | None:
    match event:
        case events.Stole():
            return event.victim
        case events.Lost(paid=False) | events.Stopped(stuck=True):
            return event.seat
    return None


HABITS = Habits(
    {
        Habit.ATTACK: 2.4,
        Habit.BUILD: 0.7,
        Habit.TRAVEL: 0.7,
        Habit.RESEARCH: 1,
        Habit.GAMBLE: 1.1,
    },
    _of_action,
    _of_event,
    _victim,
)
