"""How glory is won, in words. In a save from revision 1, only the highest marble scores."""

from rules.core.language import N_, _
from rules.hexalt.house import House
from scenes.core.game_table import Aside

GROUNDS = {1: N_("A tile"), 2: N_("A 2-stack"), 3: N_("A 3-stack")}
_START_ON = {
    1: N_("Start a turn on a tile"),
    2: N_("Start a turn on a 2-stack"),
    3: N_("Start a turn on a 3-stack"),
}
_EACH_ON = {
    1: N_("Each marble on a tile"),
    2: N_("Each marble on a 2-stack"),
    3: N_("Each marble on a 3-stack"),
}


def worth(house: House, height: int) -> str:
    """A sentence on what a marble wins at this height, or "" if it wins nothing."""
    if not (glory := house.height_glory[height]):
        return ""
    if house.scorers == 1:
        return _("Start your turn with your highest marble here for {glory} glory.").format(
            glory=glory
        )
    return _("Each marble here wins {glory} glory as its owner’s turn starts.").format(glory=glory)


def ways_to_win(house: House) -> Aside:
    once = house.scorers == 1
    rows = [
        (_START_ON[height], f"+{glory}")
        if once
        else (_EACH_ON[height], _("+{glory} a turn").format(glory=glory))
        for height, glory in enumerate(house.height_glory)
        if glory
    ]
    return Aside(
        _("HOW TO WIN GLORY"), [*rows, (_("Eliminate a rival marble"), f"+{house.bounty}")]
    )
