"""How a person makes each HEXALT action on screen."""

from rules.hexalt.actions import Verb
from scenes.table.scene import TableScene

SETUPS = [(2, {}), (4, {"island": "volcano"})]
"""The seat counts and options at which whole games are played."""


def presses(driver, view, action):
    """The names of the spots to press, in order."""
    scene, played = driver.stage.top, len(driver.match.history)
    assert isinstance(scene, TableScene)
    while driver.stage.top is scene and len(driver.match.history) == played:
        yield scene._table.next_press(None, driver.host.showing(), [action])


def runs_on(view, last, action):
    """One click places a marble, takes it along a path, and makes the push at the end."""
    if last.verb not in (Verb.PLACE, Verb.SAIL, Verb.WALK):
        return False
    boat = view.table.mover.boat
    origin = boat if action.verb is Verb.SAIL else action.origin
    return origin == (boat if last.verb is Verb.PLACE else last.cell)
