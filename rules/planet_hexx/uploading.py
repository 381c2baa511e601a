"""The Upload action, which fills the mission file and wins the game."""

from typing import NamedTuple

from rules.core.events import Events
from rules.core.language import _
from rules.planet_hexx.abilities import Cause, FireAbility, apply_effect, fizzle
from rules.planet_hexx.effects import Discount
from rules.planet_hexx.events import Discounted, MissionAccomplished, Obstacle, Uploaded
from rules.planet_hexx.pack import EDGES, Icon, Trigger
from rules.planet_hexx.state import GameState, Turn
from rules.planet_hexx.surprises import surprise_steps


class Checklist(NamedTuple):
    """The three conditions for an upload."""

    on_space: bool
    cost: int
    affordable: bool
    edge: int | None
    """The first empty edge of the hex's type."""

    @property
    def ready(self) -> bool:
        return self.on_space and self.affordable and self.edge is not None


def checklist(state: GameState, seat: int, card: int) -> Checklist:
    player, design = state.players[seat], state.card(card)
    below = state.design(player.ship)
    discount = state.turn.discount if seat == state.active else 0
    cost = max(design.upload_cost - discount, 0)
    edges = enumerate(player.edges)
    fitting = (n for n, kind in edges if kind is design.type and player.uploads[n] is None)
    return Checklist(not below.is_planet, cost, player.data >= cost, next(fitting, None))


def upload_refusal(state: GameState, seat: int, card: int) -> str | None:
    needs = checklist(state, seat, card)
    if not needs.on_space:
        return _("You cannot upload from a planet: your ship must be stopped on a Space hex.")
    if needs.edge is None:
        return _("Your mission file has no empty {type} edge.").format(
            type=state.card(card).type.label
        )
    if not needs.affordable:
        return _("That upload costs {cost} data, and you have {data}.").format(
            cost=needs.cost, data=state.players[seat].data
        )
    return None


def story(state: GameState, seat: int) -> str:
    """The seat's story, with the blanks filled in for the hexes uploaded so far."""
    player = state.players[seat]
    assert player.mission is not None
    names = ["____" if card is None else state.card(card).name for card in player.uploads]
    return player.mission.told(names)


def upload(state: GameState, seat: int, card: int, events: Events) -> None:
    player, design = state.players[seat], state.card(card)
    _, cost, _, edge = checklist(state, seat, card)
    assert edge is not None
    player.remove_card(card)
    player.data -= cost
    player.uploads = (*player.uploads[:edge], card, *player.uploads[edge + 1 :])
    state.turn = state.turn._replace(discount=0)
    if events is not None:
        events.append(Uploaded(seat, design, edge, cost, player.uploaded))
    if player.uploaded == EDGES:
        state.pending.clear()
        state.turn = Turn()
        if events is not None:
            assert player.mission is not None
            uploads = tuple(state.card(card) for card in player.uploads if card is not None)
            events.append(MissionAccomplished(seat, player.mission, uploads))
        return
    if effects := design.on(Icon.UPLOAD):
        state.then(FireAbility(seat, Icon.UPLOAD, tuple(effects), Cause(seat, card)))
    state.then(*surprise_steps(state, seat, Trigger.UPLOADS, player.uploaded, card=card))


@apply_effect.register
def _discount(effect: Discount, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    if seat == state.active and effect.data > state.turn.discount:
        state.turn = state.turn._replace(discount=effect.data)
        if events is not None:
            events.append(Discounted(seat, effect.data))
    else:
        fizzle(state, cause, seat, Obstacle.NO_SAVING, events)
