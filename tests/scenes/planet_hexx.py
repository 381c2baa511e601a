"""How a person makes each Planet Hexx action on screen."""

from rules.planet_hexx.actions import Verb
from rules.planet_hexx.flight import Steer

SETUPS = [(2, {}), (4, {})]
"""The seat counts and options at which whole games are played."""


def presses(driver, view, *plan):
    """The names of the spots to press, in order."""
    scene, before = driver.stage.top, len(driver.match.history)
    while driver.stage.top is scene and len(driver.match.history) == before:
        yield scene._table.next_press(None, scene.host.showing(), plan)


def runs_on(view, last, action):
    """A flight is one click."""
    return isinstance(view.step, Steer) and last.verb is Verb.FLY
