"""The `Course` that gathers all of the teaching material."""

from pathlib import Path

from scenes.core.course import Course
from scenes.helios.lessons.demo import DEMO
from scenes.helios.lessons.demo_for_two import DEMO_FOR_TWO
from scenes.helios.lessons.figures import FIGURES
from scenes.helios.lessons.galleries import galleries
from scenes.helios.lessons.tips import TIPS
from scenes.helios.lessons.topics import topic
from scenes.helios.lessons.tutorial import TUTORIAL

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
