"""How glory is won, in words. In a save from revision 1, only the highest marble scores."""

from rules.hexalt.house import House
from scenes.core.game_table import Aside


def ground_name(height: int) -> str:
    return f"{height}-stack" if height > 1 else "tile"


def worth(house: House, height: int) -> str:
    """A sentence on what a marble wins at this height, or "" if it wins nothing."""
    if not (glory := house.height_glory[height]):
        return ""
    if house.scorers == 1:
        return f"Start your turn with your highest marble here for {glory} glory."
    return f"Each marble here wins {glory} glory as its owner’s turn starts."


def ways_to_win(house: House) -> Aside:
    rows = [
        (f"Start a turn on a {ground_name(height)}", f"+{glory}")
        if house.scorers == 1
        else (f"Each marble on a {ground_name(height)}", f"+{glory} a turn")
        for height, glory in enumerate(house.height_glory)
        if glory
    ]
    return Aside("HOW TO WIN GLORY", [*rows, ("Eliminate a rival marble", f"+{house.bounty}")])
