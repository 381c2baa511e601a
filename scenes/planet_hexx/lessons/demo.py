"""The booth demo: a scripted fifth upload, after which the visitor plays for the sixth."""

from engine.match.script import Do, Say, Script, Then
from rules.core.language import N_
from scenes.planet_hexx.lessons.goals import reached
from scenes.planet_hexx.lessons.positions import draw, fly, laid, learners_turn, player, roll

DELTA, TAILWIND, RELAY, BRIDGE, HEXX = (1, 0), (1, -1), (2, -1), (3, -1), (4, -2)

POSITION = learners_turn(
    round=7,
    galaxy=[
        laid(("Space Base"), (0, 0)),
        laid(("Delta Colony"), DELTA, 2),
        laid(("Solar Tailwind"), TAILWIND),
        laid(("Relay Satellite"), RELAY),
        laid(("Asteroid Alley"), (3, -2), turn=1),
        laid(("Planet Hexx"), HEXX, orange=1),
        laid(("Beta Colony"), (-1, 0), 2),
        laid(("Big Empty"), (-1, 1)),
        laid(("Orbital Catapult"), (-2, 1)),
        laid(("Las Vega"), (-3, 2), 2),
        laid(("Big Empty"), (0, 1)),
    ],
    players=[
        player(
            "A Postcard Home",
            ["Compost Minor", "Smallish Black Hole", None, "Tax Audit", None, "Junkworld"],
            "Gamma Colony, Clingy Moon, Big Empty, Tentacled Tourist, Big Red Button, Wormhole",
            data=1,
        ),
        player(
            "The Villain’s Speech",
            ["Bureaucron", "Cosmic Spanner", None, "Treacle Nebula", None, None],
            "Alpha Colony, Wandering Wanda, Toll Booth, "
            "Body Snatcher, Missing Paperwork, Total Amnesia",
            ship=6,
            landed=[6],
        ),
        player(
            "The Prophecy",
            ["Poor Old Pluto", "Cosmic Cul-de-Sac", None, "Budget Cut", None, None],
            "Beta Colony, Port Plunder, Runaway Comet, "
            "Removals Blob, Awkward Standoff, Skeleton Key",
            ship=8,
            landed=[9],
        ),
    ],
    discards=[("Traffic Cop"), ("Claim Jumper"), ("Traffic Cop")],
)

_STEPS = (
    Say(
        N_(
            "Welcome aboard, Captain! The first to **upload** a hex to all six edges of their "
            "**mission file** wins. You have done four, and your rivals three."
        ),
        about=["file"],
    ),
    Say(
        N_(
            "An upload costs **3 data**, and you have 1. The orange cube on **Planet Hexx** "
            "is worth 5, but striped **barriers** block the way."
        ),
        about=[("hex", HEXX)],
    ),
    Do(
        N_(
            "So build a way round! In this game you make the map: choose **Big Empty** in "
            "your hand, and place it in the gap."
        ),
        "0: place Big Empty",
        "0: site 3,-1 0",
    ),
    Do(
        N_(
            "You get **three actions** a turn, and the next is a Move. Only a **6** breaks "
            "into Planet Hexx. Roll, and think lucky thoughts."
        ),
        *roll(0, 6),
        about=["actions"],
    ),
    Do(
        N_(
            "A 6! Your ship flies up to that many hexes, and entering any planet **lands** "
            "it. Choose **Planet Hexx**."
        ),
        *fly(0, TAILWIND, RELAY, BRIDGE, HEXX),
        goal=reached(HEXX),
    ),
    Do(
        N_("Each landing earns a cube. **Collect** the orange one, and hold on tight."),
        "0: collect",
    ),
    Do(
        N_(
            "Flung back to base, which suits you: uploads work only from a **Space** hex. The "
            "**Tentacled Tourist** has a tick, so it fits your file. **Upload** it."
        ),
        "0: upload Tentacled Tourist",
        "1: surprise Missing Paperwork",
        "2: pass",
        about=["checklist"],
    ),
    Say(
        N_(
            "Five done, but Vega’s **surprise** cost you 2 data! Get back up to 3 by hopping "
            "**from planet to planet**: your last two are closed to you."
        ),
        about=[("store", 0)],
    ),
    Then(*draw("Buffet Prime", "Enormous Brain")),
    Say(
        N_(
            "Your last edge takes an **Object**, and you hold none. **Play** the Enormous "
            "Brain, or **refresh** other hexes, to draw more until one has a **tick**."
        ),
        about=["hand"],
    ),
    Say(
        N_(
            "Tick all three, **upload**, and you win. Your rivals move first. After that, "
            "**choose any hex** to fly there, or follow the line above the galaxy."
        ),
        about=["checklist"],
    ),
)

DEMO = Script(seats=3, position=POSITION, steps=_STEPS)
