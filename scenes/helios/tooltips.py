"""The tooltips of hexes: what a hex is, or what a move there would do."""

from collections.abc import Sequence

from engine.ui import theme
from engine.ui.hotspots import Tooltip, tooltip
from rules.core.events import Event, Voice, plural
from rules.core.language import _
from rules.helios import events, scoring
from rules.helios.cards import Card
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
        scored = f"Nobody scores {sector} yet"
        if holders := scoring.holders(state, sector):
            scored = f"{sector} scores 1 VP for {voice.all_of(holders)}"
        return tooltip(f"Planet in {sector}", colony, *ships, scored)
    if cell in state.board.asteroids:
        return tooltip("Asteroids", f"Flying out costs {ASTEROID_COST} movement.", *ships)
    if cell == state.board.wormhole:
        return tooltip("The wormhole", "Every ship starts here.", *ships)
    here = (player for player in state.players if player.ship == cell)
    facts = (f"Movement {player.movement}, Military {player.military}" for player in here)
    return tooltip(ships[0], *facts) if ships else None


def describe_move(view: HeliosView, voice: Voice, cell: int, foreseen: Sequence[Event]) -> Tooltip:
    """Describe a move from its preview's events. Their first line becomes the title."""
    title, *lines = [line for event in foreseen for line in _lines(view, voice, event)]
    moves = isinstance(foreseen[0], events.Flew | events.Pushed) and len(foreseen) == 1
    if isinstance(foreseen[-1], events.Broadsided):
        title, lines = lines[-1], [title]
    if moves:
        lines += _destination(view, voice, cell, own=isinstance(foreseen[0], events.Flew))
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
        case events.Settled(seat, sector=sector, points=points) if seat == view.seat:
            why = [f"Your first colony in {sector}"] if points > 1 else []
            return [f"Settle here: +{points} VP", *why]
        case events.Invaded(seat, defender, planet=planet, attack=attack, defence=defence):
            # The preview stops where the defender may react, so mention that they can.
            may_retreat = bool(Retreat(defender, seat, planet).refuges(view.state))
            retreat = _("With an Invasion card in hand, they may retreat")
            if Card.INVASION not in view.unseen[defender]:
                retreat = _("Their Invasion cards are all used, so they cannot retreat")
            return [
                f"Invade: {attack.total} beats {defence.total}",
                f"Your Military: {itemised(attack)}",
                f"{voice.whose(defender, first=True)} Military: {itemised(defence)}",
                *[retreat] * may_retreat,
            ]
        case events.ColonyLost(seat, points=points):
            return [f"{voice.who(seat)} loses {points} VP"]
        case events.Retreated() if isinstance(view.step, Retreat):
            return ["Retreat here", "Spends an Invasion card for this round"]
    return []


def _destination(view: HeliosView, voice: Voice, cell: int, *, own: bool) -> list[str]:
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
