"""How a person makes each Mission: Red Planet action on screen."""

from rules.red_planet.launchpad import Recruiting

SETUPS = [(3, {}), (6, {})]
"""The seat counts and options at which whole games are played."""


def presses(driver, view, action):
    """The names of the spots to press, in order."""
    scene, played = driver.stage.top, len(driver.match.history)
    for _ in range(3):
        if driver.stage.top is scene and len(driver.match.history) == played:
            yield scene._table.next_press(None, driver.host.showing(), [action])


def runs_on(view, last, action):
    """One button boards every ship."""
    return isinstance(view.step, Recruiting) and view.step.begun
