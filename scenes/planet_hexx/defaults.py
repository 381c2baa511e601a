"""What the table settles for a player who has not said otherwise."""

from random import Random

from rules.core.events import Event
from rules.core.hexes import Hex, neighbours
from rules.planet_hexx import effects as fx
from rules.planet_hexx.actions import COLLECT, PASS, Action
from rules.planet_hexx.cards import Card, Icon
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.data import OfferCubes
from rules.planet_hexx.surprises import Window

_HARMLESS = fx.Gain | fx.Steal | fx.Salvage | fx.Shift | fx.Discount | fx.Forget


def best_turn(view: HexxView, design: Card, cell: Hex) -> int:
    """The way round that leaves a new hex open to its owner's ship, and to the most neighbours."""
    galaxy = view.state.galaxy
    ship = galaxy.cell(view.state.players[view.seat].ship)

    def openness(turn: int) -> tuple[bool, int]:
        ways = [
            near for side, near in enumerate(neighbours(cell)) if side not in design.walls(turn)
        ]
        return ship in ways, sum(near in galaxy.at for near in ways)

    return max(design.turns(), key=openness)


def collects_after(view: HexxView, flight: tuple[Action, ...]) -> bool:
    """Whether to collect without asking: the flight lands on one harmless cube, and undo works."""
    state = view.sample(Random(0))

    def can_be_undone(action: Action) -> bool:
        seen = list[Event]()
        state.apply(action, seen)
        final = any(event.reveals or event.opens_turn for event in seen)
        return state.actor == view.seat and not final and not isinstance(state.step, Window)

    if not all(map(can_be_undone, flight)) or not isinstance(offer := state.step, OfferCubes):
        return False
    effects = state.design(offer.tile).on(Icon.COLLECT)
    harmless = all(isinstance(effect, _HARMLESS) or fx.grants_actions(effect) for effect in effects)
    return harmless and state.actions() == [COLLECT, PASS] and can_be_undone(COLLECT)
