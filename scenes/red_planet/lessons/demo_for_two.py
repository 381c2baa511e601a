"""The kiosk's demo for two people and two bots. Round 7 is guided, and the last three are not."""

from dataclasses import replace

from engine.match.script import Do, Say, Script, Then
from rules.core.language import N_
from rules.red_planet.contract import RedPlanetView
from scenes.red_planet.lessons.demo import START
from scenes.red_planet.lessons.positions import board, choose, refill, zone

_BLUE, _ORANGE, *_BOTS = (replace(player, spent=["Scientist"]) for player in START.players)
# The position favours Blue, so Orange starts with more tokens.
_BLUE = replace(_BLUE, tokens={"ice": 1, "celerium": 1, "sylvanite": 1})
_ORANGE = replace(_ORANGE, tokens={"ice": 1, "celerium": 2, "sylvanite": 3})
_START = replace(START, round=7, players=[_BLUE, _ORANGE, *_BOTS])
_CHOICES = choose("Travel Agent", "Femme Fatale", "Soldier", "Recruiter")


def _replaced_someone(before: RedPlanetView, after: RedPlanetView) -> bool:
    lost = [sum(player.lost for player in view.state.players) for view in (before, after)]
    return lost[1] > lost[0]


_STEPS = (
    Say(
        N_(
            "Welcome to Mars! One of you is **blue**, and the other **orange**. **The most "
            "astronauts in a zone** takes its riches, and Syrtis Major is the richest."
        ),
        about=[zone("Syrtis Major"), ("name", 0), ("name", 1)],
    ),
    Do(
        N_(
            "Each round, everyone chooses a character. **Blue**, choose the **Travel Agent**, who "
            "puts two astronauts on rockets."
        ),
        _CHOICES[0],
    ),
    Do(
        N_("**Orange**, choose the **Femme Fatale**, who wins over a rival’s astronaut."),
        _CHOICES[1],
    ),
    Say(
        N_("Characters act in a **countdown from 9 to 1**. A number is timing, not strength."),
        *_CHOICES[2:],
        *board(3, 0, 1, 2, 3),
        about=["characters"],
    ),
    Do(
        N_("**Orange**, your 4 comes first. Choose **any rival astronaut** that is lit up."),
        "1: replace 2, 3",
        goal=_replaced_someone,
    ),
    Do(
        N_(
            "**Blue**, choose the rocket for **Syrtis Major**, twice. A **full ship lifts off** at "
            "once, out of everyone’s reach."
        ),
        *board(0, 0, 0),
    ),
    Then(*board(2, 1), "2: shoot Hellas, 3"),
    Say(
        N_(
            "Zones pay their leaders **2 tokens** after this round, and **3** after round 10. A "
            "tie splits them. Here is what everyone is due."
        ),
        *refill("4, Syrtis Major", "3, Mare Serpentis", "2, Mare Tyrrhenum", "3, Ausonia"),
        about=["forecast"],
    ),
    Say(
        N_(
            "The last three rounds are yours, and you now choose **in secret**. Each character "
            "acts only once, and each of you has a **secret mission**. Good luck!"
        ),
        about=["rounds"],
    ),
)

DEMO_FOR_TWO = Script(seats=4, learners=2, position=_START, steps=_STEPS)
