"""The goals that a demo's steps set. Any moves that meet a step's goal are accepted."""

from engine.match.script import Goal
from rules.core.hexes import Hex
from rules.planet_hexx.contract import HexxView


def reached(cell: Hex) -> Goal:
    def there(_: HexxView, after: HexxView) -> bool:
        return after.state.galaxy.cell(after.state.players[after.seat].ship) == cell

    return there


def uploaded(before: HexxView, after: HexxView) -> bool:
    return after.scores()[after.seat] > before.scores()[after.seat]
