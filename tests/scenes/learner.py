"""Someone who presses only what a lesson points at.

python -m tests.scenes.learner GAME tutorial|demo FOLDER [WxH] [TEXT_PERCENT]   keeps a picture of
each press, to be read in order.
"""

import sys
from pathlib import Path

from engine.match.client import LessonClient
from engine.match.scripted_match import ScriptedMatch
from engine.match.session import Session
from engine.ui.widgets import Button
from rules import GAMES
from scenes.games import PRESENTATIONS
from scenes.teach.lesson import LessonScene
from tests.scenes.driver import scratch_driver

MOST_PRESSES = 200


def sit_down(driver, key, script):
    home = Button("Leave", driver.app.go_home)
    match = ScriptedMatch(GAMES[key], script)
    driver.scenes.show(
        LessonScene(driver.app, LessonClient(Session(match, driver.app)), home, home)
    )
    return driver.frames(2)


def pointed(driver):
    """The name of each spot pointed at, until the script has run out."""
    lesson = driver.scenes.top
    for _ in range(MOST_PRESSES):
        driver.send().until(lambda: lesson.pointed is not None or not lesson.guide.step, 2000)
        if not lesson.guide.step:
            return
        yield lesson.pointed
    raise AssertionError(f"The lesson is stuck at: {lesson.guide.said.text}")


def main(key, which, folder, size="1280x720", text="100"):
    Path(folder).mkdir(parents=True, exist_ok=True)
    window = tuple(map(int, size.split("x")))
    with scratch_driver(window, reduced_motion=True, text_percent=int(text)) as driver:
        sit_down(driver, key, getattr(PRESENTATIONS[key].course, which))
        for number, name in enumerate(pointed(driver)):
            driver.save_picture(f"{folder}/{number:03}.jpg")
            driver.click(name)
        driver.frames(3).save_picture(f"{folder}/end.jpg")


if __name__ == "__main__":
    main(*sys.argv[1:])
