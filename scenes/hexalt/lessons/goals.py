"""The goals that a demo's steps set. Any moves that meet a step's goal are accepted."""

from engine.match.script import Goal
from rules.hexalt.contract import HexaltView


def eliminated_a_rival(before: HexaltView, after: HexaltView) -> bool:
    earlier, now = (view.state.players[view.seat].bounty_glory for view in (before, after))
    return now > earlier


def standing_on(name: str) -> Goal:
    def there(_: HexaltView, after: HexaltView) -> bool:
        return name in map(after.state.board.name, after.state.marbles_of(after.seat))

    return there


def laid(names: str) -> Goal:
    """There are tiles on all of these hexes."""

    def dry(_: HexaltView, after: HexaltView) -> bool:
        state = after.state
        land = {state.board.name(cell) for cell, height in enumerate(state.heights) if height}
        return land.issuperset(names.split())

    return dry


def raised_a_stack(before: HexaltView, after: HexaltView) -> bool:
    heights = zip(before.state.heights, after.state.heights, strict=True)
    return any(0 < earlier < now for earlier, now in heights)


def climbed(before: HexaltView, after: HexaltView) -> bool:
    """The marbles will win more glory each turn."""
    return _income(after) > _income(before)


def _income(view: HexaltView) -> int:
    state = view.state
    reactors = [player.reactor for player in state.players]
    return sum(state.heights[cell] for cell in state.marbles_of(view.seat) if cell not in reactors)


def domed_on_a_stack(_: HexaltView, after: HexaltView) -> bool:
    state = after.state
    return any(marble.domed and state.heights[cell] > 1 for cell, marble in state.marbles.items())
