"""The goals that a demo's steps set. Any moves that meet a step's goal are accepted."""

from engine.match.script import Goal
from rules.helios.contract import HeliosView


def card_done(before: HeliosView, after: HeliosView) -> bool:
    return after.state.turned != before.state.turned


def on_free_planet(before: HeliosView, after: HeliosView) -> bool:
    state = after.state
    ship = state.players[after.seat].ship
    free = ship in state.board.sectors and all(ship not in p.colonies for p in state.players)
    return free and card_done(before, after)


def settled(planets: int) -> Goal:
    def colonies(view: HeliosView) -> int:
        return len(view.state.players[view.seat].colonies)

    return lambda before, after: colonies(after) == colonies(before) + planets
