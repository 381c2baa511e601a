"""The tips that explain each mechanism the first time that it comes up."""

from collections.abc import Callable

from rules.core.language import N_
from rules.helios import events, levels
from rules.helios.actions import Verb
from rules.helios.cards import Card
from rules.helios.colonies import Settle
from rules.helios.contract import HeliosView
from rules.helios.invasion import Invade, Retreat
from rules.helios.levels import Track
from rules.helios.planning import Learn, Plan
from rules.helios.state import ROUNDS, Player
from rules.helios.tracks import obstacle
from scenes.core.course import Tip
from scenes.core.triggers import When, asked, may, on
from scenes.helios.lessons import topics


def _on_rising(holds: Callable[[Player], object]) -> When:
    return lambda e, view: isinstance(e, events.Rose) and holds(view.state.players[e.seat])


def _me(view: HeliosView) -> Player:
    return view.state.players[view.seat]


_TAUGHT = (
    Tip(
        N_("Cards wait"),
        N_("A card does nothing yet. The stack runs in order after five turns each."),
        asked(Plan),
        topics.ROUND,
    ),
    Tip(
        N_("Fizzle"),
        N_("A card with nothing to do when its turn comes is wasted. The log says why."),
        on(events.Fizzled),
        topics.ROUND,
    ),
    Tip(
        N_("Sectors"),
        N_("Each colony scores 1, and each white-edged sector that you are in scores 1 more."),
        on(events.Settled),
        topics.WINNING,
    ),
    Tip(
        N_("Jettison"),
        N_("Maneuver may throw out up to 3 cards, for +1 movement each. They never come back."),
        may(Verb.JETTISON),
        topics.FLYING,
    ),
    Tip(
        N_("Damage"),
        N_("Each Damage card costs 1 VP. Once it is in your hand, a Maneuver can jettison it."),
        on(events.Blasted),
        topics.BLASTING,
    ),
    Tip(
        N_("Ruse"),
        N_("Once a round, each player may stack a card face down."),
        on(events.Played, lambda event: event.face_down),
        topics.RUSE_AND_RECON,
    ),
    Tip(
        N_("Recon"),
        N_("Once a round, each player may draw 3 cards instead of stacking one."),
        on(events.Reconnoitred),
        topics.RUSE_AND_RECON,
    ),
    Tip(
        N_("Advanced cards"),
        N_("A high enough track turns a card’s words gold, and makes it do more."),
        _on_rising(lambda player: any(map(player.advanced, levels.ADVANCED))),
        topics.TRACKS,
    ),
    Tip(
        N_("Invasion"),
        N_("The higher Military takes the colony. A tie is not enough."),
        on(events.Invaded),
        topics.INVADING,
    ),
)

_NOT_TAUGHT = (
    Tip(
        N_("Retreat"),
        N_("An Invasion card kept in hand can move an invaded colony to a free planet next door."),
        asked(Retreat),
        topics.INVADING,
    ),
    Tip(
        N_("A ship in battle"),
        N_("A ship on the planet under attack adds 1 to its side."),
        on(events.Invaded, lambda event: 0 in (event.attack.ship_gap, event.defence.ship_gap)),
        topics.INVADING,
    ),
    Tip(
        N_("Broadside"),
        N_("From Military 2, Aggression may enter a rival’s hex and push that ship 1 hex."),
        lambda event, view: may(Verb.BROADSIDE)(event, view) or on(events.Broadsided)(event, view),
        topics.FLYING,
    ),
    Tip(
        N_("Learning by Recon"),
        N_("Recon also raises one track on which a rival on or next to your hex is ahead."),
        asked(Learn),
        topics.RUSE_AND_RECON,
    ),
    Tip(
        N_("Advanced Terraform"),
        N_("From Tech 5, Terraform also settles one free planet next to your ship."),
        asked(Settle, lambda view: _me(view).advanced(Card.TERRAFORM)),
        topics.SETTLING,
    ),
    Tip(
        N_("Advanced Invasion"),
        N_("From Military 6, you may also invade a planet under or next to your ship."),
        asked(Invade, lambda view: _me(view).advanced(Card.INVASION)),
        topics.INVADING,
    ),
    Tip(
        N_("Advanced Blast"),
        N_("From Tech 6, Blast may also fire from any colony of yours, at range 1."),
        may(Verb.BLAST, lambda view: _me(view).advanced(Card.BLAST)),
        topics.BLASTING,
    ),
    Tip(
        N_("A larger hand"),
        N_("Level 4 on each track adds a card to your hand, from the next round on."),
        _on_rising(lambda player: player.hand_size > levels.STARTING_HAND),
        topics.TRACKS,
    ),
    Tip(
        N_("The Military limit"),
        N_("Military stops at 7 until Tech reaches 8."),
        _on_rising(lambda player: obstacle(player, Track.MILITARY) is events.Obstacle.CAPPED),
        topics.TRACKS,
    ),
    Tip(
        N_("Shields"),
        N_("From Tech 9, Blast can neither damage nor push a ship."),
        _on_rising(lambda player: player.shielded),
        topics.TRACKS,
    ),
    Tip(
        N_("Out of cubes"),
        N_("With all 10 cubes out you place no more, but Invasion still removes a rival’s."),
        asked(Plan, lambda view: not _me(view).supply),
        topics.SETTLING,
    ),
    Tip(
        N_("Factions"),
        N_("Each faction changes one rule. Choose a player’s name to read how."),
        asked(Plan, lambda view: _me(view).faction is not None),
        topics.FACTIONS,
    ),
    Tip(
        N_("Order of play"),
        N_("Each new round runs from the lowest Military to the highest."),
        lambda event, view: isinstance(event, events.InitiativeSet) and view.round > 1,
        topics.ROUND,
    ),
    Tip(
        N_("The last round"),
        N_("At the end the best Tech scores 1 VP. A tie for the game goes to the higher Military."),
        asked(Plan, lambda view: view.round == ROUNDS),
        topics.WINNING,
    ),
)

TIPS = (*(tip._replace(taught=True) for tip in _TAUGHT), *_NOT_TAUGHT)
