"""Which topic of the rules explains what is in play."""

from rules.core.events import Event
from rules.red_planet import editions, events
from rules.red_planet.actions import Verb
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.discoveries import Placing
from rules.red_planet.effects import ActionWindow, Keep
from rules.red_planet.flights import Aiming
from rules.red_planet.parts import Part
from rules.red_planet.state import Phase

ROUND, CHARACTERS, SHIPS, ZONES = "A round", "Characters", "Ships", "Zones"
FOUL_PLAY, PRODUCTION, EVENTS, WINNING = "Foul play", "Production", "Event cards", "Final scoring"
SETUP, TWO_PLAYERS = "Setting up", "Two players"
BOXED, BOXED_CHARACTERS, DISCOVERIES = "Boxed edition", "Boxed characters", "Boxed discoveries"

_IN_EDITION = {
    editions.BOXED: dict.fromkeys((ROUND, SHIPS, PRODUCTION, WINNING), BOXED)
    | dict.fromkeys((CHARACTERS, ZONES, FOUL_PLAY), BOXED_CHARACTERS)
    | {EVENTS: DISCOVERIES}
}
"""The topics are about the standard edition. These take their places in another."""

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
    dict.fromkeys((Verb.BOARD, Verb.REDIRECT, Verb.LAUNCH), SHIPS)
    | dict.fromkeys((Verb.MOVE, Verb.PICK, Verb.SWAP, Verb.DROP), ZONES)
    | dict.fromkeys((Verb.SABOTAGE, Verb.REPLACE, Verb.SHOOT), FOUL_PLAY)
    | dict.fromkeys((Verb.RESEARCH, Verb.REINFORCE, Verb.PROSPECT), EVENTS)
)


def topic(event: Event | None, view: RedPlanetView) -> str:
    usual = _standard_topic(event, view)
    return _IN_EDITION.get(view.state.board.edition, {}).get(usual, usual)


def _standard_topic(event: Event | None, view: RedPlanetView) -> str:
    match event or view.step:
        case Part(verb=verb):
            return _OF_VERB[verb]
        case events.Boarded() | events.Redirected() | events.Launched() | events.Landed():
            return SHIPS
        case events.Moved() | events.Swapped() | events.Dropped():
            return ZONES
        case events.Sabotaged() | events.Replaced() | events.Shot() | events.Supplanted():
            return FOUL_PLAY
        case Keep() | ActionWindow() | events.Drew() | events.Kept() | events.CardPlayed():
            return EVENTS
        case events.Gained() | events.Reinforced() | Placing() | events.DiscoveryPlaced():
            return EVENTS
        case events.Peeked() | events.DiscoveryRevealed() | events.DiscoveryScored():
            return EVENTS
        case Aiming() | events.Forced():
            return SHIPS
        case events.RoundBegan() | events.FirstPlayerSet() | events.Recovered():
            return ROUND
    return _OF_PHASE[view.state.phase]
