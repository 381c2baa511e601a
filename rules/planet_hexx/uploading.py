"""The Upload action, which fills the mission file and wins the game."""

from typing import NamedTuple

from rules.core.events import Events
from rules.planet_hexx.abilities import Cause, Fire, happen
from rules.planet_hexx.cards import EDGES, Cue, Icon
from rules.planet_hexx.effects import Discount
from rules.planet_hexx.events import Discounted, MissionAccomplished, Uploaded
from rules.planet_hexx.surprises import Announce, Happening
from rules.planet_hexx.table import Table, Turn


class Checklist(NamedTuple):
    """The three things that an upload takes."""

    on_space: bool
    cost: int
    affordable: bool
    edge: int | None
    """The first empty edge of the hex's type."""

    @property
    def ready(self) -> bool:
        return self.on_space and self.affordable and self.edge is not None


def checklist(table: Table, seat: int, card: int) -> Checklist:
    player, design = table.players[seat], table.card(card)
    below = table.design(player.ship)
    discount = table.turn.discount if seat == table.active else 0
    cost = max(design.upload_cost - discount, 0)
    fitting = (
        edge
        for edge, kind in enumerate(player.edges)
        if kind is design.type and player.uploads[edge] is None
    )
    return Checklist(not below.is_planet, cost, player.data >= cost, next(fitting, None))


def upload_refusal(table: Table, seat: int, card: int) -> str | None:
    needs = checklist(table, seat, card)
    if not needs.on_space:
        return "You cannot upload from a planet: your ship must be stopped on a Space hex."
    if needs.edge is None:
        return f"Your mission file has no empty {table.card(card).type.label} edge."
    if not needs.affordable:
        return f"That upload costs {needs.cost} data, and you have {table.players[seat].data}."
    return None


def story(table: Table, seat: int) -> str:
    """The seat's mission, with its blanks filled as far as they are."""
    player = table.players[seat]
    assert player.mission is not None
    return player.mission.told(
        ["____" if c is None else table.card(c).name for c in player.uploads]
    )


def upload(table: Table, seat: int, card: int, events: Events) -> None:
    player, design = table.players[seat], table.card(card)
    _, cost, _, edge = checklist(table, seat, card)
    assert edge is not None
    player.give_up(card)
    player.data -= cost
    player.uploads = (*player.uploads[:edge], card, *player.uploads[edge + 1 :])
    table.turn = table.turn._replace(discount=0)
    if events is not None:
        events.append(Uploaded(seat, design, edge, cost, player.uploaded))
    if player.uploaded == EDGES:
        table.pending.clear()
        table.turn = Turn()
        if events is not None:
            events.append(MissionAccomplished(seat, story(table, seat)))
        return
    if effects := design.on(Icon.UPLOAD):
        table.then(Fire(seat, Icon.UPLOAD, tuple(effects), Cause(seat, card)))
    table.then(Announce(seat, Happening(Cue.UPLOADS, player.uploaded, card=card)))


@happen.register
def _discount(effect: Discount, table: Table, cause: Cause, seat: int, events: Events) -> None:
    if seat == table.active and effect.data > table.turn.discount:
        table.turn = table.turn._replace(discount=effect.data)
        if events is not None:
            events.append(Discounted(seat, effect.data))
