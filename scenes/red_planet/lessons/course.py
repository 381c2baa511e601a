"""The course, which gathers the lessons for the shared teaching code."""

from pathlib import Path

from scenes.core.course import Course
from scenes.red_planet.lessons.demo import DEMO
from scenes.red_planet.lessons.demo_for_two import DEMO_FOR_TWO
from scenes.red_planet.lessons.figures import FIGURES
from scenes.red_planet.lessons.galleries import galleries
from scenes.red_planet.lessons.tips import TIPS
from scenes.red_planet.lessons.topics import topic
from scenes.red_planet.lessons.tutorial import TUTORIAL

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
