"""The kiosk's demo. A push and a launch put the visitor just ahead, and they play the rest."""

from engine.match.script import Do, Say, Script, Then
from rules.core.language import N_
from scenes.hexalt.lessons import goals
from scenes.hexalt.lessons.positions import at, island, player

_START = island(
    player(boat="-4,3", reserve=4, glory=(9, 0), marbles="0,0", reactor="-1,1", uranium=3),
    player(boat="4,-2", reserve=3, glory=(18, 0), marbles="0,1 2,-2", uranium=0),
    round=7,
    tiles="""
        -2,2 -1,2 -2,1 0,1 -1,0 0,0 1,0 2,0
        0,-1 1,-1 2,-1 3,-1 1,-2 3,-2 2,-3 3,-3
    """,
    two_stacks="-1,1 2,-2",
)

_STEPS = (
    Say(
        N_(
            "You are blue. The first to **40 glory** wins, and Vega is well ahead. But you "
            "have a reactor, and a plan."
        ),
        about=[("score", 0), ("score", 1)],
    ),
    Then("chance: roll 6 1"),
    Do(
        N_(
            "The dice give your **moves**. Walk into a rival to **push** it: choose this one, "
            "and into the ocean it goes."
        ),
        "0: push 0,0 0,1",
        about=["dice"],
        previewing=at("0,1"),
        goal=goals.eliminated_a_rival,
    ),
    Do(
        N_(
            "That is **6 glory**! Your roll of 1 also made **uranium**. Walk onto your "
            "reactor to collect it."
        ),
        "0: walk 0,1 -1,1",
        goal=goals.standing_on("-1,1"),
    ),
    Do(
        N_("An ordinary marble would overheat there, but 3 uranium can exalt it. Press **Exalt**."),
        "0: exalt -1,1",
        about=[("uranium", 0)],
    ),
    Do(
        N_("It will launch next turn. Meanwhile, **place** another marble on your boat."),
        "0: place",
    ),
    Do(
        N_(
            "Every turn, each of your marbles on land wins **glory**. Choose this tile, and "
            "yours sails and walks there."
        ),
        "0: sail -3,2",
        "0: walk -3,2 -2,1",
        previewing=at("-2,1"),
        goal=goals.standing_on("-2,1"),
    ),
    Do(N_("Your moves are spent. Press **End turn**."), "0: end"),
    Say(
        N_("A marble wins its **height**, so Vega’s stack pays 2 glory a turn. That has to stop."),
        "chance: roll 2 1",
        "1: place",
        "1: sail 4,-1",
        "1: sail 4,0",
        about=[at("2,-2")],
    ),
    Then("1: end", "chance: roll 5 5"),
    Do(
        N_("One die is your range. Choose Vega’s marble on the stack, and **launch**!"),
        "0: launch 5 2,-2",
        previewing=at("2,-2"),
        goal=goals.standing_on("2,-2"),
    ),
    Do(
        N_(
            "Crushed! Now for a **stack** of your own. Press **Build**, and raise the tile "
            "beside your marble: it has land all round it."
        ),
        "0: build 2,-1",
        goal=goals.raised_a_stack,
    ),
    Do(
        N_("**Climb** the stack. Your two marbles will now win 3 glory a turn."),
        "0: walk 2,-2 2,-1",
        goal=goals.climbed,
    ),
    Say(
        N_(
            "The shore is as dangerous for you. This **warning** gives Vega’s chance of "
            "rolling enough to push your marble in."
        ),
        about=[at("-2,1")],
    ),
    Do(
        N_("Wall off the water. Press **Build**, and choose each **plus** beside that marble."),
        "0: build -2,0",
        "0: build -3,1",
        goal=goals.laid("-2,0 -3,1"),
    ),
    Do(
        N_(
            "Your other marble is at risk too. Cover it with a **Dome**, for 1 uranium, and "
            "nobody can push it this round."
        ),
        "0: dome 2,-1",
        goal=goals.domed_on_a_stack,
    ),
    Do(N_("The warnings are gone, and so are your moves. Press **End turn**."), "0: end"),
)

DEMO = Script(seats=2, position=_START, steps=_STEPS)
