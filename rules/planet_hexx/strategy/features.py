"""What makes a seat likely to win Mission to Planet Hexx. The weights written here are in data."""

from pathlib import Path

from rules.core.valuation import Feature, Valuation
from rules.planet_hexx.cards import EDGES, UPLOAD_COST
from rules.planet_hexx.data import OfferCubes
from rules.planet_hexx.strategy import worth
from rules.planet_hexx.strategy.planner import node_of, planner_for
from rules.planet_hexx.strategy.prospects import prospects_of
from rules.planet_hexx.strategy.worth import Hand
from rules.planet_hexx.table import ACTIONS, HAND, Player, Table

FEATURES = (
    Feature("mission file", 4.1, "fills an edge of your mission file"),
    Feature("data", 1, "gains you data", "costs you data"),
    Feature("spare data", 0.2),
    Feature("home straight", 2),
    Feature("chance to finish", 1.5, "brings your last upload within one turn"),
    Feature(
        "next landing",
        0.3,
        "leaves your ship within reach of data",
        "takes your ship away from data",
    ),
    Feature("round trip", 0.3, "sets up two landings in a row"),
    Feature("supply of cubes", 0.05, "keeps well-stocked planets near your ship"),
    Feature("place in space", 0.1),
    Feature("next upload", 0.4, "leaves you in space, ready to upload"),
    Feature("second upload", 0.1, "readies two uploads in a row"),
    Feature(
        "search for hexes",
        -0.2,
        "parts with a hex that your file needs",
        "finds a hex that your file needs",
    ),
    Feature(
        "wait for hexes",
        -1,
        "leaves your file short of a hex",
        "keeps the hexes that finish your file",
    ),
    Feature("hand", 0.1, "fills your hand", "thins your hand"),
    Feature("stock of events", 0.3, "keeps good events in your hand", "uses up a good event"),
    Feature("stock of planets", 0.1, "keeps a planet to place when you need one"),
    Feature("stock of surprises", 0.15, "keeps a surprise in your hand"),
    Feature("actions in hand", worth.ACTION, "wins you more actions"),
    Feature("plan for this turn", 1, "makes the most of your remaining actions"),
    Feature("turn to play", 1.8),
    Feature("turn after next", 0.9),
)

_WHOLE_FILE = EDGES * (UPLOAD_COST + 1)
"""The actions that a file takes, at one for each data and one for each upload."""


def measure(table: Table) -> list[tuple[float, ...]]:
    begun = _has_begun(table)
    order = table.in_order((table.active + begun) % len(table.players))
    return [
        (
            *_holdings(table, player, hand := Hand(table, player), begun and seat == table.active),
            *(_rest_of_turn(table, hand) if begun and seat == table.active else (0, 0)),
            table.first is not None and seat == order[0],
            table.first is not None and seat == order[1],
        )
        for seat, player in enumerate(table.players)
    ]


def progress(table: Table) -> float:
    """A lead counts for little until the end is near."""
    return (1 - min(map(_to_go, table.players)) / _WHOLE_FILE) ** 2


def _to_go(player: Player) -> int:
    edges = EDGES - player.uploaded
    return edges + max(UPLOAD_COST * edges - player.data, 0)


def _has_begun(table: Table) -> bool:
    return table.turn.taken > 0 or table.turn.actions < ACTIONS


def _holdings(table: Table, player: Player, hand: Hand, drawing: bool) -> tuple[float, ...]:
    """A seat that is `drawing` has yet to refill its hand, and is credited with average hexes."""
    known, prospects = hand.known, prospects_of(table)
    ship, landed, edges = player.ship, player.landed, EDGES - player.uploaded
    needed = hand.data_needed if player.edges else EDGES * UPLOAD_COST
    short, in_space = max(needed - player.data, 0), ship not in table.galaxy.planets
    draws = max(HAND - len(player.hand), 0) * drawing
    gaps = sum([(1 - known.share[kind]) ** draws for kind in hand.missing])
    to_go = edges + short + (short > 0 or not in_space) + gaps
    hunger = min(short, 3) / 3
    ready = [
        in_space and sum(hand.costs[:n]) <= player.data and n <= len(hand.costs) for n in (1, 2)
    ]
    held = [known.kinds[card] for card in player.hand] + [known.average_kind] * draws
    return (
        player.uploaded,
        UPLOAD_COST * edges - short,
        min(max(player.data - needed, 0), 3),
        max(1 - to_go / 12, 0) ** 2,
        min(max(ACTIONS + 2 - to_go, 0), 3) / 3,
        prospects.income(ship, landed) * (short > 0),
        prospects.round_trip(ship, landed) * hunger if hunger else 0,
        prospects.supply(ship) * min(short, 8) / 8,
        in_space,
        *ready,
        gaps,
        gaps / (1 + to_go / 3),
        min(len(held), HAND),
        *map(sum, zip((0, 0, 0), *held, strict=True)),
    )


def _rest_of_turn(table: Table, hand: Hand) -> tuple[float, float]:
    """The actions that are left, and how much better than usual they are likely to be."""
    node, planner = node_of(table, table.active), planner_for(table, hand)
    under_way = bool(table.flight or table.in_play or isinstance(table.step, OfferCubes))
    if not node.actions:
        return under_way, 0
    gain = planner.value(node, ACTIONS) - planner.value(node, 0)
    return node.actions + under_way, min(gain, worth.VICTORY)


VALUATION = Valuation(
    FEATURES, measure, progress, doubt=(6, 2), fitted=Path(__file__).with_name("weights.json")
)
