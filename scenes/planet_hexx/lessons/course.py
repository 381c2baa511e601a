"""The lessons, put together."""

from pathlib import Path

from scenes.core.course import Course
from scenes.planet_hexx.lessons.demo import DEMO
from scenes.planet_hexx.lessons.demo_for_two import DEMO_FOR_TWO
from scenes.planet_hexx.lessons.figures import FIGURES
from scenes.planet_hexx.lessons.galleries import galleries
from scenes.planet_hexx.lessons.tips import TIPS
from scenes.planet_hexx.lessons.topics import topic
from scenes.planet_hexx.lessons.tutorial import TUTORIAL

COURSE = Course(
    tutorial=TUTORIAL,
    demo=DEMO,
    demo_for_two=DEMO_FOR_TWO,
    tips=TIPS,
    rules=Path(__file__).with_name("rules.md"),
    figures=FIGURES,
    topic=topic,
    galleries=galleries,
)
