"""The pictures in the rules, each a moment of the tutorial."""

from rules.hexalt.actions import Verb
from scenes.core.course import Figure
from scenes.hexalt.lessons.positions import at
from scenes.hexalt.lessons.tutorial import TUTORIAL


def _board(name: str, words: str, around: str, pointing: str = "", *tools: Verb) -> Figure:
    """A figure of the area spanned by `around`, at the tutorial's step that has these words."""
    hexes, pressing = list(map(at, around.split())), [("tool", tool) for tool in tools]
    spot = at(pointing) if pointing else None
    return Figure(name, TUTORIAL.until(words), hexes, pressing, spot, margin=14, tooltip=False)


FIGURES = (
    Figure("panels", TUTORIAL.until("Hot!"), [("name", 0), ("score", 0), ("score", 1)], margin=6),
    Figure("tools", TUTORIAL.until("Splash!"), [("tool", Verb.WALK), "dice"], margin=10),
    _board("sail", "the cove", "-4,2 -4,1 -1,2 -3,3", "-2,2"),
    _board("push", "its back", "-4,2 0,0 -2,0 -2,2", "-2,1"),
    _board("way-out", "way out", "-4,3 -1,1 -2,1 -3,3", "-3,2"),
    _board("stack", "six sides", "-3,2 0,1 -2,1 -3,3", "-1,1", Verb.BUILD),
    _board("overheat", "can exalt it", "-3,0 1,-2 -1,-2 -1,0"),
    _board("dome", "hold on tight", "-2,0 3,-1 -1,-1 2,0"),
    _board("launch", "four hexes", "-3,0 4,-1 -1,-3 2,0", "2,0"),
)
