"""The kiosk's demo for two: each makes a guided fifth upload, and then they race for the sixth."""

from dataclasses import replace

from engine.match.script import Do, Say, Script, Then
from rules.core.language import N_
from scenes.planet_hexx.lessons.demo import BRIDGE, HEXX, POSITION, RELAY, TAILWIND
from scenes.planet_hexx.lessons.goals import reached, uploaded
from scenes.planet_hexx.lessons.positions import draw, fly, player, roll

_CATAPULT, _BETA = 8, (-1, 0)

_POSITION = replace(
    POSITION,
    players=[
        replace(POSITION.players[0], data=0),
        player(
            "The Villain’s Speech",
            ["Bureaucron", "Cosmic Spanner", None, "Treacle Nebula", None, "Time Loop"],
            "Alpha Colony, Wandering Wanda, Toll Booth, Big Empty, Missing Paperwork, Port Plunder",
            ship=_CATAPULT,
            data=5,
        ),
    ],
)

_STEPS = (
    Say(
        N_(
            "One captain is **blue**, and the other **orange**. The first to **upload** a hex to "
            "all six edges of their **mission file** wins, and you have both done four."
        ),
        about=["file"],
    ),
    Do(
        N_(
            "**Blue**, an upload costs **3 data**, and Planet Hexx has 5. Build a way there: "
            "choose **Big Empty** in your hand, and place it in the gap."
        ),
        "0: place Big Empty",
        "0: site 3,-1 0",
        about=[("hex", HEXX)],
    ),
    Do(
        N_(
            "You get **three actions** a turn, and the next is a Move. Only a **6** breaks into "
            "Planet Hexx. Roll!"
        ),
        *roll(0, 6),
        about=["actions"],
    ),
    Do(
        N_("A 6! Your ship flies up to that many hexes. Choose **Planet Hexx**."),
        *fly(0, TAILWIND, RELAY, BRIDGE, HEXX),
        goal=reached(HEXX),
    ),
    Do(N_("Each landing earns a cube. **Collect** the orange one."), "0: collect"),
    Do(
        N_(
            "Back at base! Uploads work from any **Space** hex. The **Tentacled Tourist** has a "
            "tick, so it fits your file: **upload** it."
        ),
        "0: upload Tentacled Tourist",
        about=["checklist"],
    ),
    Then("1: pass", *draw("Buffet Prime", "Gossip Nebula")),
    Do(
        N_("**Orange**, you are on a Space hex with 5 data. **Upload** any hex that has a tick."),
        "1: upload Alpha Colony",
        about=["checklist"],
        goal=uploaded,
    ),
    Then("0: pass"),
    Do(N_("Five each! Now you need data again, so roll for a **Move**."), *roll(1, 2)),
    Do(
        N_("Entering any planet **lands** your ship. Fly to **Beta Colony**."),
        *fly(1, _BETA),
        goal=reached(_BETA),
    ),
    Do(N_("**Collect** a cube. This planet also gives you a hex."), "1: collect"),
    Say(
        N_(
            "Now race! You each need 3 data, a Space hex, and a hex with a **tick**: **refresh** "
            "others to draw one. From here on, your hands are **secret**."
        ),
        *draw("Las Vega"),
        about=["checklist"],
    ),
)

DEMO_FOR_TWO = Script(seats=2, learners=2, position=_POSITION, steps=_STEPS)
