"""The kiosk's demo for two. Each has a guided turn, and they play the rest from level terms."""

from engine.match.script import Do, Say, Script, Then
from rules.core.language import N_
from scenes.hexalt.lessons.goals import eliminated_a_rival, standing_on
from scenes.hexalt.lessons.positions import at, island, player

_START = island(
    player(boat="-4,2", reserve=2, glory=(20, 0), marbles="0,1 0,-3"),
    player(boat="4,-2", reserve=2, glory=(22, 0), marbles="0,-1 0,3"),
    round=7,
    tiles="""
        -3,1 -3,2 -2,-1 -2,0 -2,1 -2,2 -2,3 -1,-2 -1,-1 -1,0 -1,1 -1,3 0,1 0,2 0,3 0,0
        3,-1 3,-2 2,1 2,0 2,-1 2,-2 2,-3 1,2 1,1 1,0 1,-1 1,-3 0,-1 0,-2 0,-3
    """,
    two_stacks="-1,2 1,-2",
)

_STEPS = (
    Say(
        N_("One of you is **blue**, and the other **orange**. The first to **40 glory** wins."),
        about=[("score", 0), ("score", 1)],
    ),
    Then("chance: roll 3 2"),
    Do(
        N_(
            "**Blue**, the dice give your **moves**. Walk into a rival to **push** it: choose "
            "this one, and into the ocean it goes."
        ),
        "0: walk 0,1 0,2",
        "0: push 0,2 0,3",
        about=["dice"],
        previewing=at("0,3"),
        goal=eliminated_a_rival,
    ),
    Do(
        N_(
            "That is **6 glory**! Each turn, every marble on land also wins its **height**. Leave "
            "the shore, and climb this **stack**."
        ),
        "0: walk 0,3 0,2",
        "0: walk 0,2 -1,2",
        previewing=at("-1,2"),
        goal=standing_on("-1,2"),
    ),
    Do(N_("You have more marbles in reserve. **Place** one on your boat."), "0: place"),
    Do(N_("Your moves are spent. Press **End turn**."), "0: end"),
    Then("chance: roll 4 1"),
    Do(
        N_("**Orange**, take your revenge! Push this blue marble into the ocean."),
        "1: walk 0,-1 0,-2",
        "1: push 0,-2 0,-3",
        previewing=at("0,-3"),
        goal=eliminated_a_rival,
    ),
    Do(
        N_("Splash! Now leave the shore, and climb a **stack** of your own."),
        "1: walk 0,-3 0,-2",
        "1: walk 0,-2 1,-2",
        previewing=at("1,-2"),
        goal=standing_on("1,-2"),
    ),
    Do(N_("**Place** a marble on your boat too. Next turn it can walk ashore."), "1: place"),
    Do(
        N_(
            "From here on you choose your own moves: land marbles, **build** higher stacks, and "
            "keep away from the water. Press **End turn**."
        ),
        "1: end",
    ),
)

DEMO_FOR_TWO = Script(seats=2, learners=2, position=_START, steps=_STEPS)
