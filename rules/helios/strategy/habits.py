"""What each habit of a bot's style means in Helios Expanse."""

from rules.core.events import Event
from rules.core.habits import Habit, Habits, Style
from rules.helios import events
from rules.helios.actions import Verb
from rules.helios.cards import Card
from rules.helios.strategy.effects import CardBonuses

_CARDS = {
    Card.BLAST: [Habit.ATTACK],
    Card.INVASION: [Habit.ATTACK],
    Card.AGGRESSION: [Habit.TRAVEL],
    Card.TERRAFORM: [Habit.BUILD],
    Card.DEPLOY: [Habit.TRAVEL],
    Card.MANEUVER: [Habit.TRAVEL],
    Card.RESEARCH: [Habit.RESEARCH],
    Card.TRAINING: [Habit.RESEARCH],
}
_VERBS = {
    Verb.RUSE: [Habit.GAMBLE],
    Verb.BROADSIDE: [Habit.ATTACK],
    Verb.FLY: [Habit.TRAVEL],
    Verb.RECON: [Habit.RESEARCH],
}


def card_bonuses(bonuses: Style) -> CardBonuses:
    return tuple(
        (card, bonuses[h]) for card, habits in _CARDS.items() for h in habits if h in bonuses
    )


def _of_event(event: Event) -> Habit | None:
    match event:
        case events.Blasted() | events.Invaded() | events.Broadsided():
            return Habit.ATTACK
        case events.CardTurned(card=Card.TERRAFORM):
            return Habit.BUILD
        case events.Flew():
            return Habit.TRAVEL
        case events.Rose() | events.Reconnoitred():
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
        Habit.BUILD: 0.8,
        Habit.TRAVEL: 0.12,
        Habit.RESEARCH: 0.4,
        Habit.GAMBLE: 0.3,
    },
    lambda state, action: _VERBS.get(action.verb, []),
    _of_event,
    _victim,
)
