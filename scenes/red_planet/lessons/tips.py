"""The tips that explain each mechanism the first time that it comes up."""

from rules.red_planet import events, queries
from rules.red_planet.actions import Verb
from rules.red_planet.board import UNKNOWN, ZONES
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.editions import BOXED, STANDARD, Edition
from rules.red_planet.launchpad import BoardingTogether
from rules.red_planet.pack import Discovery
from rules.red_planet.state import ASTRONAUTS, ROUNDS, Phase
from scenes.core.course import Tip
from scenes.core.triggers import When, asked, may, on
from scenes.red_planet.lessons import topics

_FEW = 4


def _names_zones(view: RedPlanetView) -> bool:
    return any(queries.cards_naming(view.state, view.viewer, zone) for zone in ZONES)


def _is_discovery(event: events.CardPlayed) -> bool:
    return isinstance(event.card, Discovery)


def _only_in(edition: Edition, when: When) -> When:
    return lambda event, view: view.state.board.edition == edition and when(event, view)


def _moves_neutral(view: RedPlanetView) -> bool:
    return view.state.is_neutral(view.state.pending[-1].seat)


_TWO_PLAYERS = (
    Tip(
        "Neutral colours",
        "Two **neutral colours** compete for zones but cannot win. Each plays a random character.",
        may(Verb.CHOOSE, lambda view: len(view.state.colours) > len(view.state.seats)),
        topics.TWO_PLAYERS,
    ),
    Tip(
        "Your neutral",
        "You make **its choices**. Use it against your rival: it can take your zones too.",
        may(Verb.BOARD, _moves_neutral),
        topics.TWO_PLAYERS,
    ),
)

_BOXED = (
    Tip(
        "Ships wait",
        "A ship leaves only when it is **full** or is launched. Its plate says how many it needs.",
        may(Verb.BOARD),
        topics.BOXED,
    ),
    Tip(
        "Still docked",
        "On Mars, a **dark +1** is on a ship that is waiting, and a pale one is in flight.",
        may(Verb.BOARD, lambda view: any(ship.crew for _, ship in view.state.docked())),
        topics.BOXED,
    ),
    Tip(
        "The Recruiter",
        "Spent characters come back **only** when you play your **Recruiter**.",
        may(Verb.CHOOSE, lambda view: len(view.state.players[view.seat].spent) > 1),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        "All or none",
        "These astronauts board **one ship together**, so it must have room for them all.",
        asked(BoardingTogether),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        "First aboard",
        "Whoever boards an **Unknown** ship first chooses where it goes.",
        lambda event, view: (
            may(Verb.DESTINATION)(event, view)
            or (isinstance(event, events.Boarded) and event.zone == UNKNOWN)
        ),
        topics.BOXED,
    ),
    Tip(
        "First to arrive",
        "The first astronaut in a zone turns up its resource. Here **celerium** is worth the most.",
        on(events.ResourceRevealed),
        topics.BOXED,
    ),
    Tip(
        "A forced launch",
        "The Secret Agent sends off a docked ship **before it is full**.",
        on(events.Forced),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        "Replaced",
        "The Femme Fatale replaces a rival who is **with one of her own**, on a ship or in a zone.",
        lambda event, _: isinstance(event, events.Replaced | events.Supplanted),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        "Out of range",
        "The Soldier destroys one rival anywhere **except the two central zones**.",
        on(events.Shot),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        "Down from Phobos",
        "The Soldier can drop up to three astronauts **from Phobos** to any zones of Mars.",
        lambda event, view: may(Verb.DROP)(event, view) or isinstance(event, events.Dropped),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        "Turned in flight",
        "The Pilot can reroute a ship even **after it has lifted off**.",
        lambda event, view: (
            isinstance(event, events.Redirected) and view.state.ship(event.dock).launched
        ),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        "A buried discovery",
        "It lies **face down** until the end, for better or worse. A Scientist may look at it.",
        lambda event, view: may(Verb.PLACE)(event, view) or any(view.state.discoveries),
        topics.DISCOVERIES,
    ),
    Tip(
        "Tokens stay",
        "Tokens that nobody takes **stay on the zone**, and add to its next production.",
        lambda _, view: any(view.state.stock),
        topics.BOXED,
    ),
)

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
        _only_in(STANDARD, may(Verb.BOARD, lambda view: None in view.state.resources)),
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
        _only_in(STANDARD, on(events.Replaced)),
        topics.FOUL_PLAY,
    ),
    Tip(
        "The Soldier",
        "A Soldier destroys one rival astronaut in **any zone**, even on Phobos.",
        _only_in(STANDARD, on(events.Shot)),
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
        on(events.Kept, lambda event: event.chosen and not event.starting),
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
        "A power with no target does nothing. The character is **spent all the same**.",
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
        _only_in(STANDARD, on(events.Launched, lambda event: event.full)),
        topics.SHIPS,
    ),
    Tip(
        "Parts unknown",
        "An **Unknown** ship’s zone is drawn as it lifts off, unless a Pilot sets one.",
        _only_in(STANDARD, on(events.Docked, lambda event: event.ship.zone == UNKNOWN)),
        topics.SHIPS,
    ),
    Tip(
        "A new course",
        "A ship that is **still docked** can be sent anywhere, with all aboard.",
        _only_in(STANDARD, on(events.Redirected)),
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
        _only_in(STANDARD, may(Verb.MOVE)),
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

TIPS = (
    *(tip._replace(taught=True) for tip in _TAUGHT),
    *_TWO_PLAYERS,
    *(tip._replace(when=_only_in(BOXED, tip.when)) for tip in _BOXED),
    *_UNTAUGHT,
)
