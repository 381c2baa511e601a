"""Which topic of the rules explains what is in play."""

from rules.core.events import Event
from rules.red_planet import events
from rules.red_planet.actions import Verb
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.effects import ActionWindow, Keep
from rules.red_planet.parts import Part
from rules.red_planet.state import Phase

ROUND, CHARACTERS, SHIPS, ZONES = "A round", "Characters", "Ships", "Zones"
FOUL_PLAY, PRODUCTION, EVENTS, WINNING = "Foul play", "Production", "Event cards", "Final scoring"
SETUP = "Setting up"

_OF_PHASE = {
    Phase.SETUP: SETUP,
    Phase.CHOOSING: CHARACTERS,
    Phase.COUNTDOWN: ROUND,
    Phase.LANDING: SHIPS,
    Phase.PRODUCTION: PRODUCTION,
    Phase.SCORING: WINNING,
    Phase.OVER: WINNING,
}
_OF_VERB = (
    dict.fromkeys((Verb.BOARD, Verb.REDIRECT), SHIPS)
    | dict.fromkeys((Verb.MOVE, Verb.PICK, Verb.SWAP), ZONES)
    | dict.fromkeys((Verb.SABOTAGE, Verb.REPLACE, Verb.SHOOT), FOUL_PLAY)
    | dict.fromkeys((Verb.RESEARCH, Verb.REINFORCE, Verb.PROSPECT), EVENTS)
)


def topic(event: Event | None, view: RedPlanetView) -> str:
    match event or view.step:
        case Part(verb=verb):
            return _OF_VERB[verb]
        case events.Boarded() | events.Redirected() | events.Launched() | events.Landed():
            return SHIPS
        case events.Moved() | events.Swapped():
            return ZONES
        case events.Sabotaged() | events.Replaced() | events.Shot():
            return FOUL_PLAY
        case Keep() | ActionWindow() | events.Drew() | events.Kept() | events.CardPlayed():
            return EVENTS
        case events.Gained() | events.Reinforced():
            return EVENTS
        case events.RoundBegan() | events.FirstPlayerSet() | events.Recovered():
            return ROUND
    return _OF_PHASE[view.state.phase]
