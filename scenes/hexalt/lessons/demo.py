"""The kiosk's demo. A push and a launch put the visitor just ahead, and they play the rest."""

from engine.match.script import Do, Say, Script, Then
from scenes.hexalt.lessons.positions import at, island, player

_START = island(
    player(boat="-4,3", reserve=4, glory=(0, 0), marbles="0,0", reactor="-1,1"),
    player(boat="4,-2", reserve=3, glory=(4, 0), marbles="0,1 2,-2", uranium=0),
    round=22,
    tiles="""
        -2,2 -1,2 -2,1 0,1 -1,0 0,0 1,0 2,0
        0,-1 1,-1 2,-1 3,-1 1,-2 3,-2 2,-3 3,-3
    """,
    two_stacks="-1,1 2,-2",
)

_STEPS = (
    Say(
        "You are blue. The first to **15 glory** wins, and Vega is well ahead. "
        "But you have a reactor, and a plan.",
        about=[("score", 0), ("score", 1)],
    ),
    Then("chance: roll 6 1"),
    Do(
        "The dice give your **moves**. Walk into a rival to **push** it: "
        "choose this one, and into the ocean it goes.",
        "0: push 0,0 0,1",
        about=["dice"],
        previewing=at("0,1"),
    ),
    Do(
        "That is **3 glory**! Your roll of 1 also made **uranium**. "
        "Walk onto your reactor to collect it.",
        "0: walk 0,1 -1,1",
    ),
    Do(
        "An ordinary marble would overheat there, but 3 uranium can exalt it. Press **Exalt**.",
        "0: exalt -1,1",
        about=[("uranium", 0)],
    ),
    Do("It will launch next turn. Meanwhile, **place** another marble on your boat.", "0: place"),
    Do(
        "**Sail** up to the island, and stay aboard. Nobody can push you off a boat.",
        "0: sail -3,2",
        "0: sail -3,1",
        previewing=at("-3,1"),
    ),
    Do("Your moves are spent. Press **End turn**.", "0: end"),
    Say(
        "Vega wins **1 glory** for starting each turn on a stack. That has to stop.",
        "chance: roll 2 1",
        "1: place",
        "1: sail 4,-1",
        "1: sail 4,0",
        about=[at("2,-2")],
    ),
    Then("1: end", "chance: roll 3 5"),
    Do(
        "One die is your range. Choose Vega’s marble, and **launch**!",
        "0: launch 3 2,-2",
        previewing=at("2,-2"),
    ),
    Do(
        "Crushed! Now for a **stack** of your own. Press **Build**, and raise the tile "
        "beside your marble: it has land all round it.",
        "0: build 2,-1",
    ),
    Do(
        "**Climb** the stack. Hold it, and it wins you glory each turn.",
        "0: walk 2,-2 2,-1",
    ),
    Do(
        "Your marbles **share** your moves. Choose the one on your boat, and walk it ashore.",
        "0: walk -3,1 -2,1",
    ),
    Say(
        "The shore is as dangerous for you. This **warning** gives Vega’s chance of rolling "
        "enough to push your marble in.",
        about=[at("-2,1")],
    ),
    Do(
        "Wall off the water. Choose each **plus** beside your marble, to build there.",
        "0: build -2,0",
        "0: build -3,2",
    ),
    Do("That warning is gone, and so are your moves. Press **End turn**.", "0: end"),
)

DEMO = Script(seats=2, position=_START, steps=_STEPS)
