"""Playing puzzles through the real screens."""

from functools import partial

from engine.puzzles.solution import explain_solution, measure_try
from engine.puzzles.task import read_plan
from tests.scenes.driver import Driver, QuickAdviser


class FewSamples(QuickAdviser):
    def submit(self, job):
        few = job.func in (explain_solution, measure_try)
        return super().submit(partial(job.func, *job.args, 4) if few else job)


def at_list(folder, key, **settings):
    driver = Driver(folder, **settings)
    driver.app.adviser, driver.app.current_game = FewSamples(), key
    return driver.home().click("puzzles").frames(2)


def play(driver, moves, press="click"):
    """Make these moves of the puzzle on screen, and wait for what follows."""
    scene = driver.scenes.top
    plan = read_plan(scene.table.first_view, moves)
    while (made := len(scene.table.tried)) < len(plan):
        driver.until(lambda: scene._render().live, 50)
        for name in driver.presses(*plan[made:]):
            getattr(driver, press)(name)
    return driver.frames(3)
