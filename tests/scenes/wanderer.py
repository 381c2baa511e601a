"""A player who clicks at random, with enough sensible moves among the clicks to finish a game."""

from engine.ai.levels import Budget, choose
from rules.core.contract import OVER
from tests.scenes.group import press_before

NEVER_CLICKED = ("Menu", "Rules", "Replay", "Hint", "Undo")
MOST_ROUNDS = 5000


def wander(driver, rng, wait):
    """Yield each hotspot to click until the game is over. `wait` passes the time between moves."""
    for _ in range(MOST_ROUNDS):
        wait(driver)
        match = driver.match
        if driver.scene == "Cover":
            driver.until(lambda: driver.has("ready")).click("ready")
        elif match.actor == OVER:
            return
        elif rng.random() < 0.4:
            hotspots = [
                s for s in driver.controls.hotspots if s.press and s.tab_stop and s.focusable
            ]
            yield rng.choice([spot.name for spot in hotspots if spot.name not in NEVER_CLICKED])
        else:
            view = match.view(match.actor)
            action = choose(match.game.strategy, "normal", view, rng.random(), Budget(work=1))
            name = press_before(driver, action)
            yield from [name] if name else driver.presses(action)
    raise AssertionError("The game has not ended.")


def until_idle(driver, step=lambda driver: driver.scenes.advance(1)):
    """Repeats `step` until only a click would change the game, and then draws a frame."""
    for _ in range(MOST_ROUNDS):
        played, busy = len(driver.match.history), driver.scenes.top.busy
        step(driver) if busy else driver.scenes.advance(1)
        if not busy and not driver.scenes.top.busy and len(driver.match.history) == played:
            return driver.send()
    raise AssertionError(f"The {driver.scene} screen is still busy.")
