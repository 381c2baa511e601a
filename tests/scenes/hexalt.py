"""How a person makes each HEXALT action on screen."""

from scenes.table.scene import TableScene

SETUPS = [(2, {}), (4, {"island": "volcano"})]
"""The seat counts and options at which whole games are played."""


def presses(driver, view, action):
    """The names of the spots to press, in order."""
    scene, played = driver.stage.top, len(driver.match.history)
    assert isinstance(scene, TableScene)
    while driver.stage.top is scene and len(driver.match.history) == played:
        yield scene._table.next_press(None, driver.host.showing(), [action])
