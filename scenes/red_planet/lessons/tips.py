"""The tips that explain each mechanism the first time that it comes up."""

from rules.core.language import N_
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
        N_("Neutral colours"),
        N_(
            "Two **neutral colours** compete for zones but cannot win. Each plays a "
            "random character."
        ),
        may(Verb.CHOOSE, lambda view: len(view.state.colours) > len(view.state.seats)),
        topics.TWO_PLAYERS,
    ),
    Tip(
        N_("Your neutral"),
        N_("You make **its choices**. Use it against your rival: it can take your zones too."),
        may(Verb.BOARD, _moves_neutral),
        topics.TWO_PLAYERS,
    ),
)

_BOXED = (
    Tip(
        N_("Ships wait"),
        N_(
            "A ship leaves only when it is **full** or is launched. Its plate says how "
            "many it needs."
        ),
        may(Verb.BOARD),
        topics.BOXED,
    ),
    Tip(
        N_("Still docked"),
        N_("On Mars, a **dark +1** is on a ship that is waiting, and a pale one is in flight."),
        may(Verb.BOARD, lambda view: any(ship.crew for _, ship in view.state.docked())),
        topics.BOXED,
    ),
    Tip(
        N_("The Recruiter"),
        N_("Spent characters come back **only** when you play your **Recruiter**."),
        may(Verb.CHOOSE, lambda view: len(view.state.players[view.seat].spent) > 1),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        N_("All or none"),
        N_("These astronauts board **one ship together**, so it must have room for them all."),
        asked(BoardingTogether),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        N_("First aboard"),
        N_("Whoever boards an **Unknown** ship first chooses where it goes."),
        lambda event, view: (
            may(Verb.DESTINATION)(event, view)
            or (isinstance(event, events.Boarded) and event.zone == UNKNOWN)
        ),
        topics.BOXED,
    ),
    Tip(
        N_("First to arrive"),
        N_(
            "The first astronaut in a zone turns up its resource. Here **celerium** is "
            "worth the most."
        ),
        on(events.ResourceRevealed),
        topics.BOXED,
    ),
    Tip(
        N_("A forced launch"),
        N_("The Secret Agent sends off a docked ship **before it is full**."),
        on(events.Forced),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        N_("Replaced"),
        N_(
            "The Femme Fatale replaces a rival who is **with one of her own**, on a ship "
            "or in a zone."
        ),
        lambda event, _: isinstance(event, events.Replaced | events.Supplanted),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        N_("Out of range"),
        N_("The Soldier destroys one rival anywhere **except the two central zones**."),
        on(events.Shot),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        N_("Down from Phobos"),
        N_("The Soldier can drop up to three astronauts **from Phobos** to any zones of Mars."),
        lambda event, view: may(Verb.DROP)(event, view) or isinstance(event, events.Dropped),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        N_("Turned in flight"),
        N_("The Pilot can reroute a ship even **after it has lifted off**."),
        lambda event, view: (
            isinstance(event, events.Redirected) and view.state.ship(event.dock).launched
        ),
        topics.BOXED_CHARACTERS,
    ),
    Tip(
        N_("A buried discovery"),
        N_("It lies **face down** until the end, for better or worse. A Scientist may look at it."),
        lambda event, view: may(Verb.PLACE)(event, view) or any(view.state.discoveries),
        topics.DISCOVERIES,
    ),
    Tip(
        N_("Tokens stay"),
        N_("Tokens that nobody takes **stay on the zone**, and add to its next production."),
        lambda _, view: any(view.state.stock),
        topics.BOXED,
    ),
)

_UNTAUGHT = (
    Tip(
        N_("Your mission"),
        N_("Keep one in secret. It scores if you meet it **at the very end**."),
        may(Verb.KEEP, lambda view: view.state.phase is Phase.SETUP),
        topics.EVENTS,
    ),
    Tip(
        N_("Your zones"),
        N_("A **pale name** marks a zone that one of your secret cards counts. Only you see it."),
        may(Verb.CHOOSE, _names_zones),
        topics.EVENTS,
    ),
    Tip(
        N_("Hidden resources"),
        N_("A zone marked **?** keeps its resource secret until the production after round 5."),
        _only_in(STANDARD, may(Verb.BOARD, lambda view: None in view.state.resources)),
        topics.PRODUCTION,
    ),
    Tip(
        N_("Equal numbers"),
        N_(
            "Players with the same character act in seat order, starting from the **first player**."
        ),
        on(events.NumberCalled, lambda event: len(event.seats) > 1),
        topics.ROUND,
    ),
    Tip(
        N_("The Femme Fatale"),
        N_("She takes a rival’s seat on a **docked** ship, and the victim is lost for good."),
        _only_in(STANDARD, on(events.Replaced)),
        topics.FOUL_PLAY,
    ),
    Tip(
        N_("The Soldier"),
        N_("A Soldier destroys one rival astronaut in **any zone**, even on Phobos."),
        _only_in(STANDARD, on(events.Shot)),
        topics.FOUL_PLAY,
    ),
    Tip(
        N_("A swap"),
        N_("Any two astronauts of **different colours** can be swapped, but not on Phobos."),
        on(events.Swapped),
        topics.ZONES,
    ),
    Tip(
        N_("Event cards"),
        N_("The Scientist keeps one of two: a **mission**, a **discovery** or an **action**."),
        on(events.Kept, lambda event: event.chosen and not event.starting),
        topics.EVENTS,
    ),
    Tip(
        N_("A discovery"),
        N_("This kind happens **at once**. The other kind stays secret, and scores at the end."),
        on(events.CardPlayed, _is_discovery),
        topics.EVENTS,
    ),
    Tip(
        N_("An action card"),
        N_(
            "It is played **once**, just before its owner’s character acts. Unused, it "
            "scores nothing."
        ),
        lambda event, view: (
            may(Verb.PLAY)(event, view)
            or (isinstance(event, events.CardPlayed) and not _is_discovery(event))
        ),
        topics.EVENTS,
    ),
    Tip(
        N_("No effect"),
        N_("A power with no target does nothing. The character is **spent all the same**."),
        on(events.Fizzled),
        topics.CHARACTERS,
    ),
    Tip(
        N_("Characters return"),
        N_("Everyone has all nine again. This happens **only once**, after round 5."),
        on(events.Recovered),
        topics.ROUND,
    ),
    Tip(
        N_("Few astronauts left"),
        N_(
            "Your {astronauts} must last all {rounds} rounds: **none comes back** to your supply."
        ).fill(astronauts=ASTRONAUTS, rounds=ROUNDS),
        may(Verb.CHOOSE, lambda view: view.state.players[view.seat].supply <= _FEW),
        topics.SHIPS,
    ),
)

_TAUGHT = (
    Tip(
        N_("The countdown"),
        N_("Characters act from **9 down to 1**. A number is timing, not strength."),
        may(Verb.CHOOSE, lambda view: view.round == 1),
        topics.ROUND,
    ),
    Tip(
        N_("A full ship"),
        N_("It **lifts off at once**, out of everyone’s reach. The rest leave at the round’s end."),
        _only_in(STANDARD, on(events.Launched, lambda event: event.full)),
        topics.SHIPS,
    ),
    Tip(
        N_("Parts unknown"),
        N_("An **Unknown** ship’s zone is drawn as it lifts off, unless a Pilot sets one."),
        _only_in(STANDARD, on(events.Docked, lambda event: event.ship.zone == UNKNOWN)),
        topics.SHIPS,
    ),
    Tip(
        N_("A new course"),
        N_("A ship that is **still docked** can be sent anywhere, with all aboard."),
        _only_in(STANDARD, on(events.Redirected)),
        topics.SHIPS,
    ),
    Tip(
        N_("Sabotage"),
        N_("A **docked** ship can be blown up. All aboard go to the Memorial for good."),
        on(events.Sabotaged),
        topics.FOUL_PLAY,
    ),
    Tip(
        N_("Exploring"),
        N_("Each astronaut takes **one step**, to a zone that touches its own."),
        _only_in(STANDARD, may(Verb.MOVE)),
        topics.ZONES,
    ),
    Tip(
        N_("Production"),
        N_("The **most astronauts** in a zone takes its tokens. A tie splits them, rounded down."),
        on(events.ProductionBegan),
        topics.PRODUCTION,
    ),
    Tip(
        N_("The last round"),
        N_(
            "After it each zone pays 3 tokens, cards are scored, and **the most ice** "
            "takes 9 points."
        ),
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
