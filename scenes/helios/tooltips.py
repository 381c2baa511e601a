"""The tooltips of hexes: what a hex is, or what a move there would do."""

from collections.abc import Sequence

from engine.ui import theme
from engine.ui.hotspots import Tooltip, tooltip
from rules.core.events import Event, Voice
from rules.core.language import _, ngettext
from rules.helios import events, scoring
from rules.helios.cards import Card
from rules.helios.contract import HeliosView
from rules.helios.flight import Fly, invades_on_landing
from rules.helios.invasion import Retreat, itemised
from rules.helios.routes import ASTEROID_COST


def describe(view: HeliosView, voice: Voice, cell: int) -> Tooltip | None:
    state = view.state
    ships = [
        (
            voice.say(seat, _("Your ship, shielded"), _("{name}’s ship, shielded"))
            if player.shielded
            else voice.say(seat, _("Your ship"), _("{name}’s ship"))
        )
        for seat, player in enumerate(state.players)
        if player.ship == cell
    ]
    if sector := state.board.sectors.get(cell):
        owner = state.owner(cell)
        colony = (
            _("No colony yet")
            if owner is None
            else voice.say(owner, _("Your colony"), _("{name}’s colony"))
        )
        if owner is not None and state.players[owner].colonies.count(cell) > 1:
            colony = voice.say(
                owner, _("Your colony, with two cubes"), _("{name}’s colony, with two cubes")
            )
        scored = _("Nobody scores {sector} yet").format(sector=sector)
        if holders := scoring.holders(state, sector):
            scored = _("{sector} scores 1 VP for {names}").format(
                sector=sector, names=voice.all_of(holders)
            )
        return tooltip(_("Planet in {sector}").format(sector=sector), colony, *ships, scored)
    if cell in state.board.asteroids:
        return tooltip(
            _("Asteroids"),
            _("Flying out costs {asteroid_cost} movement.").format(asteroid_cost=ASTEROID_COST),
            *ships,
        )
    if cell == state.board.wormhole:
        return tooltip(_("The wormhole"), _("Every ship starts here."), *ships)
    here = (player for player in state.players if player.ship == cell)
    facts = (
        _("Movement {movement}, Military {military}").format(
            movement=player.movement, military=player.military
        )
        for player in here
    )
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
            return [
                _("Fly here: {cost} of {points} movement").format(
                    cost=cost, points=view.step.points
                )
            ]
        case events.Broadsided(target=target):
            return [
                voice.say(
                    target,
                    _("Broadside you, and push that ship one hex"),
                    _("Broadside {name}, and push that ship one hex"),
                )
            ]
        case events.Pushed(target=target, path=path):
            return [
                voice.say(
                    target,
                    ngettext("Push you {count} hex", "Push you {count} hexes", len(path) - 1),
                    ngettext("Push {name} {count} hex", "Push {name} {count} hexes", len(path) - 1),
                    count=len(path) - 1,
                )
            ]
        case events.Blasted(target=target, damaged=damaged):
            harm = (
                _("1 Damage: −1 VP unless jettisoned") if damaged else _("No Damage cards are left")
            )
            return [
                voice.say(target, _("Blast you"), _("Blast {name}")),
                harm,
                _("Then you may push that ship"),
            ]
        case events.Settled(seat, sector=sector, points=points) if seat == view.seat:
            why = [_("Your first colony in {sector}").format(sector=sector)] if points > 1 else []
            return [_("Settle here: +{points} VP").format(points=points), *why]
        case events.Invaded(seat, defender, planet=planet, attack=attack, defence=defence):
            # The preview stops where the defender may react, so mention that they can.
            may_retreat = bool(Retreat(defender, seat, planet).refuges(view.state))
            retreat = _("With an Invasion card in hand, they may retreat")
            if Card.INVASION not in view.unseen[defender]:
                retreat = _("Their Invasion cards are all used, so they cannot retreat")
            return [
                _("Invade: {attack} beats {defence}").format(
                    attack=attack.total, defence=defence.total
                ),
                _("Your Military: {itemised}").format(itemised=itemised(attack)),
                voice.say(
                    defender,
                    _("Your Military: {itemised}"),
                    _("{name}’s Military: {itemised}"),
                    itemised=itemised(defence),
                ),
                *[retreat] * may_retreat,
            ]
        case events.ColonyLost(seat, points=points):
            return [
                voice.say(
                    seat, _("You lose {points} VP"), _("{name} loses {points} VP"), points=points
                )
            ]
        case events.Retreated() if isinstance(view.step, Retreat):
            return [_("Retreat here"), _("Spends an Invasion card for this round")]
    return []


def _destination(view: HeliosView, voice: Voice, cell: int, *, own: bool) -> list[str]:
    """What a ship would find at the end of its move."""
    state, board = view.state, view.state.board
    if cell in board.asteroids:
        return [
            _("Asteroids: flying out costs {asteroid_cost}").format(asteroid_cost=ASTEROID_COST)
        ]
    if (sector := board.sectors.get(cell)) is None:
        near = own and any(state.unoccupied(other, view.seat) for other in board.neighbours[cell])
        return [_("Empty space, next to a free planet") if near else _("Empty space")]
    if (owner := state.owner(cell)) is not None:
        then = [_("Then you may invade it")] * (own and invades_on_landing(state, view.seat, cell))
        return [
            voice.say(
                owner, _("Your colony in {sector}"), _("{name}’s colony in {sector}"), sector=sector
            ),
            *then,
        ]
    new = own and view.seat not in scoring.holders(state, sector)
    return [
        (
            _("A free planet in {sector}, a new sector for you").format(sector=sector)
            if new
            else _("A free planet in {sector}").format(sector=sector)
        )
    ]
