"""What a hex is, and what clicking it would do. The second is read from a preview's events."""

from collections.abc import Sequence

from engine.ui import theme
from engine.ui.hotspots import Tooltip, tooltip
from rules.core.events import Event, Voice, plural
from rules.helios import events, scoring
from rules.helios.contract import HeliosView
from rules.helios.flight import Fly, invades_on_landing
from rules.helios.invasion import Retreat, itemised
from rules.helios.routes import ASTEROID_COST


def describe(view: HeliosView, voice: Voice, cell: int) -> Tooltip | None:
    state = view.state
    ships = [
        f"{voice.whose(seat, first=True)} ship{', shielded' if player.shielded else ''}"
        for seat, player in enumerate(state.players)
        if player.ship == cell
    ]
    if sector := state.board.sectors.get(cell):
        owner = state.owner(cell)
        colony = "No colony yet" if owner is None else f"{voice.whose(owner, first=True)} colony"
        if owner is not None and state.players[owner].colonies.count(cell) > 1:
            colony += ", with two cubes"
        return tooltip(f"Planet in {sector}", colony, *ships, _presence(view, voice, sector))
    if cell in state.board.asteroids:
        return tooltip("Asteroids", f"Flying out costs {ASTEROID_COST} movement.", *ships)
    if cell == state.board.wormhole:
        return tooltip("The wormhole", "Every ship starts here.", *ships)
    return tooltip(ships[0], *_ship_facts(view, cell)) if ships else None


def _presence(view: HeliosView, voice: Voice, sector: str) -> str:
    if not (present := scoring.holders(view.state, sector)):
        return f"Nobody scores {sector} yet"
    return f"{sector} scores 1 VP for {voice.all_of(present)}"


def _ship_facts(view: HeliosView, cell: int) -> list[str]:
    return [
        f"Movement {player.movement}, Military {player.military}"
        for player in view.state.players
        if player.ship == cell
    ]


def foretell(view: HeliosView, voice: Voice, cell: int, foreseen: Sequence[Event]) -> Tooltip:
    """The first line that an event gives is the title; the rest explain."""
    title, *lines = [line for event in foreseen for line in _lines(view, voice, event)]
    moves = isinstance(foreseen[0], events.Flew | events.Pushed) and len(foreseen) == 1
    if isinstance(foreseen[-1], events.Broadsided):
        title, lines = lines[-1], [title]
    if moves:
        lines += _ground(view, voice, cell, own=isinstance(foreseen[0], events.Flew))
    return tooltip(title, *lines, edge=theme.GOLD)


def _lines(view: HeliosView, voice: Voice, event: Event) -> list[str]:
    match event:
        case events.Flew(cost=cost) if isinstance(view.step, Fly):
            return [f"Fly here: {cost} of {view.step.points} movement"]
        case events.Broadsided(target=target):
            return [f"Broadside {voice.whom(target)}, and push that ship one hex"]
        case events.Pushed(target=target, path=path):
            return [f"Push {voice.whom(target)} {plural(len(path) - 1, 'hex', 'hexes')}"]
        case events.Blasted(target=target, damaged=damaged):
            harm = "1 Damage: −1 VP unless jettisoned" if damaged else "No Damage cards are left"
            return [f"Blast {voice.whom(target)}", harm, "Then you may push that ship"]
        case events.Settled(seat, _, sector, points) if seat == view.seat:
            why = [f"Your first colony in {sector}"] if points > 1 else []
            return [f"Settle here: +{points} VP", *why]
        case events.Invaded(defender=defender, attack=attack, defence=defence):
            return [
                f"Invade: {attack.total} beats {defence.total}",
                f"Your Military: {itemised(attack)}",
                f"{voice.whose(defender, first=True)} Military: {itemised(defence)}",
                *_stake(view, event),
            ]
        case events.ColonyLost(seat, _, points):
            return [f"{voice.who(seat)} loses {points} VP"]
        case events.Retreated() if isinstance(view.step, Retreat):
            return ["Retreat here", "Spends an Invasion card for this round"]
    return []


def _stake(view: HeliosView, invasion: events.Invaded) -> list[str]:
    """The preview stops where the defender may answer, so say what follows if they do not."""
    if not Retreat(invasion.defender, view.seat, invasion.planet).refuges(view.state):
        return []
    return ["With an Invasion card in hand, they may retreat"]


def _ground(view: HeliosView, voice: Voice, cell: int, *, own: bool) -> list[str]:
    """What a ship would find at the end of its move."""
    state, board = view.state, view.state.board
    if cell in board.asteroids:
        return [f"Asteroids: flying out costs {ASTEROID_COST}"]
    if (sector := board.sectors.get(cell)) is None:
        near = own and any(state.unoccupied(other, view.seat) for other in board.neighbours[cell])
        return ["Empty space, next to a free planet" if near else "Empty space"]
    if (owner := state.owner(cell)) is not None:
        then = ["Then you may invade it"] * (own and invades_on_landing(state, view.seat, cell))
        return [f"{voice.whose(owner, first=True)} colony in {sector}", *then]
    new = own and view.seat not in scoring.holders(state, sector)
    fresh = ", a new sector for you" if new else ""
    return [f"A free planet in {sector}{fresh}"]
