"""HEXALT's `Course`, which lists all of its teaching material."""

from pathlib import Path

from scenes.core.course import Course
from scenes.hexalt.lessons.demo import DEMO
from scenes.hexalt.lessons.demo_for_two import DEMO_FOR_TWO
from scenes.hexalt.lessons.figures import FIGURES
from scenes.hexalt.lessons.galleries import galleries
from scenes.hexalt.lessons.tips import TIPS
from scenes.hexalt.lessons.topics import topic
from scenes.hexalt.lessons.tutorial import TUTORIAL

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
