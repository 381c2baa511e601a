"""What each habit of a bot's style means in Mission: Red Planet."""

from rules.core.events import Event
from rules.core.habits import Habit, Habits
from rules.red_planet import events
from rules.red_planet.actions import Action, Verb
from rules.red_planet.board import UNKNOWN
from rules.red_planet.characters import Character
from rules.red_planet.state import GameState

_CHARACTERS = {
    Character.SOLDIER: [Habit.ATTACK],
    Character.FEMME_FATALE: [Habit.ATTACK],
    Character.SABOTEUR: [Habit.ATTACK],
    Character.TRAVEL_AGENT: [Habit.BUILD],
    Character.RECRUITER: [Habit.BUILD],
    Character.EXPLORER: [Habit.TRAVEL],
    Character.PILOT: [Habit.TRAVEL],
    Character.SCIENTIST: [Habit.RESEARCH],
    Character.SECRET_AGENT: [Habit.RESEARCH],
}
_HARMS = events.Shot | events.Replaced | events.Supplanted


def _of_action(state: GameState, action: Action) -> list[Habit]:
    if action.verb is Verb.CHOOSE:
        return _CHARACTERS.get(Character(action.target), [])
    if action.verb is Verb.BOARD and (ship := state.docks[action.target]):
        return [Habit.GAMBLE] if ship.zone == UNKNOWN else []
    return []


def _of_event(event: Event) -> Habit | None:
    if isinstance(event, _HARMS | events.Sabotaged):
        return Habit.ATTACK
    match event:
        case events.TurnBegan(character=Character.TRAVEL_AGENT | Character.RECRUITER):
            return Habit.BUILD
        case events.TurnBegan(character=Character.EXPLORER | Character.PILOT):
            return Habit.TRAVEL
        case events.TurnBegan(character=Character.SCIENTIST | Character.SECRET_AGENT):
            return Habit.RESEARCH
        case events.Boarded() if event.zone == UNKNOWN:
            return Habit.GAMBLE
    return None


def _victim(event: Event) -> int | None:
    if isinstance(event, events.Sabotaged):  # The rival who lost the most stands for them all.
        crew = [owner for owner in event.ship.crew if owner != event.seat]
        return max(crew, key=crew.count, default=None)
    return event.victim if isinstance(event, _HARMS) else None


HABITS = Habits(
    {
        Habit.ATTACK: 1.1,
        Habit.BUILD: 1.1,
        Habit.TRAVEL: 1.1,
        Habit.RESEARCH: 1.1,
        Habit.GAMBLE: 1.5,
    },
    _of_action,
    _of_event,
    _victim,
)
