"""The tips that explain each mechanism the first time that it comes up."""

from rules.red_planet import events, queries
from rules.red_planet.actions import Verb
from rules.red_planet.board import UNKNOWN
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.pack import Discovery
from rules.red_planet.state import ASTRONAUTS, ROUNDS, Phase
from scenes.core.course import Tip
from scenes.core.triggers import may, on
from scenes.red_planet.lessons import topics

_FEW = 4


def _names_zones(view: RedPlanetView) -> bool:
    return any(queries.card_zones(view.state, c) for c in view.state.players[view.seat].cards)


def _is_discovery(event: events.CardPlayed) -> bool:
    return isinstance(event.card, Discovery)


_UNTAUGHT = (
    Tip(
        "Your mission",
        "Keep one in secret. It scores if you meet it **at the very end**.",
        may(Verb.KEEP, lambda view: view.state.phase is Phase.SETUP),
        topics.EVENTS,
    ),
    Tip(
        "Your zones",
        "A **pale name** marks a zone that one of your secret cards counts. Only you see it.",
        may(Verb.CHOOSE, _names_zones),
        topics.EVENTS,
    ),
    Tip(
        "Hidden resources",
        "A zone marked **?** keeps its resource secret until the production after round 5.",
        may(Verb.BOARD, lambda view: None in view.state.resources),
        topics.PRODUCTION,
    ),
    Tip(
        "Equal numbers",
        "Players with the same character act in seat order, starting from the **first player**.",
        on(events.NumberCalled, lambda event: len(event.seats) > 1),
        topics.ROUND,
    ),
    Tip(
        "The Femme Fatale",
        "She takes a rival’s seat on a **docked** ship, and the victim is lost for good.",
        on(events.Replaced),
        topics.FOUL_PLAY,
    ),
    Tip(
        "The Soldier",
        "A Soldier destroys one rival astronaut in **any zone**, even on Phobos.",
        on(events.Shot),
        topics.FOUL_PLAY,
    ),
    Tip(
        "A swap",
        "Any two astronauts of **different colours** can be swapped, but not on Phobos.",
        on(events.Swapped),
        topics.ZONES,
    ),
    Tip(
        "Event cards",
        "The Scientist keeps one of two: a **mission**, a **discovery** or an **action**.",
        on(events.Kept, lambda event: not event.starting),
        topics.EVENTS,
    ),
    Tip(
        "A discovery",
        "This kind happens **at once**. The other kind stays secret, and scores at the end.",
        on(events.CardPlayed, _is_discovery),
        topics.EVENTS,
    ),
    Tip(
        "An action card",
        "It is played **once**, just before its owner’s character acts. Unused, it scores nothing.",
        lambda event, view: (
            may(Verb.PLAY)(event, view)
            or (isinstance(event, events.CardPlayed) and not _is_discovery(event))
        ),
        topics.EVENTS,
    ),
    Tip(
        "No effect",
        "A character with no target does nothing, and is **spent all the same**.",
        on(events.Fizzled),
        topics.CHARACTERS,
    ),
    Tip(
        "Characters return",
        "Everyone has all nine again. This happens **only once**, after round 5.",
        on(events.Recovered),
        topics.ROUND,
    ),
    Tip(
        "Few astronauts left",
        f"Your {ASTRONAUTS} must last all {ROUNDS} rounds: **none comes back** to your supply.",
        may(Verb.CHOOSE, lambda view: view.state.players[view.seat].supply <= _FEW),
        topics.SHIPS,
    ),
)

_TAUGHT = (
    Tip(
        "The countdown",
        "Characters act from **9 down to 1**. A number is timing, not strength.",
        may(Verb.CHOOSE, lambda view: view.round == 1),
        topics.ROUND,
    ),
    Tip(
        "A full ship",
        "It **lifts off at once**, out of everyone’s reach. The rest leave at the round’s end.",
        on(events.Launched, lambda event: event.full),
        topics.SHIPS,
    ),
    Tip(
        "Parts unknown",
        "An **Unknown** ship’s zone is drawn as it lifts off, unless a Pilot sets one.",
        on(events.Docked, lambda event: event.ship.zone == UNKNOWN),
        topics.SHIPS,
    ),
    Tip(
        "A new course",
        "A ship that is **still docked** can be sent anywhere, with all aboard.",
        on(events.Redirected),
        topics.SHIPS,
    ),
    Tip(
        "Sabotage",
        "A **docked** ship can be blown up. All aboard go to the Memorial for good.",
        on(events.Sabotaged),
        topics.FOUL_PLAY,
    ),
    Tip(
        "Exploring",
        "Each astronaut takes **one step**, to a zone that touches its own.",
        may(Verb.MOVE),
        topics.ZONES,
    ),
    Tip(
        "Production",
        "The **most astronauts** in a zone takes its tokens. A tie splits them, rounded down.",
        on(events.ProductionBegan),
        topics.PRODUCTION,
    ),
    Tip(
        "The last round",
        "After it each zone pays 3 tokens, cards are scored, and **the most ice** takes 9 points.",
        may(Verb.CHOOSE, lambda view: view.round == ROUNDS),
        topics.WINNING,
    ),
)

TIPS = (*(tip._replace(taught=True) for tip in _TAUGHT), *_UNTAUGHT)
