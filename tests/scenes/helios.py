"""How a person makes each Helios action on screen."""

SETUPS = [(3, {}), (5, {"factions": "chosen"})]
"""The seat counts and options at which whole games are played."""


def presses(driver, view, action):
    """The names of the spots to press, in order."""
    scene, before = driver.stage.top, len(driver.match.history)
    for _ in range(2):
        if driver.stage.top is scene and len(driver.match.history) == before:
            yield scene._table.next_press(None, driver.host.showing(), [action])
