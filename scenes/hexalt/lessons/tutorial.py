"""The tutorial: four turns that teach landing, pushing, scoring, domes, exalting and launching."""

from engine.match.script import Do, Say, Script, Then
from rules.core.language import N_
from scenes.hexalt.lessons.positions import at, island, player

_START = island(
    player(boat="-4,2", reserve=3, glory=(11, 12)),
    player(boat="4,-2", reserve=0, glory=(19, 12), marbles="-2,1 2,-2 2,0", reactor="2,-1"),
    round=9,
    tiles="""
        -3,3 -2,3 -1,2 -2,1 -1,1 0,1 1,1 2,1 -1,0 0,0 1,0 3,0
        -2,-1 -1,-1 0,-1 1,-1 3,-1 -1,-2 0,-2 2,-2 3,-2
    """,
    two_stacks="2,-1 2,0",
)

_ASHORE = (
    Say(
        N_(
            "The first to **40 glory** wins. You are blue, and you join late, with 23 to "
            "Vega’s 31. Time for a comeback."
        ),
        about=[("score", 0), ("score", 1)],
    ),
    Say(
        N_("Two dice give your **moves**: nine this turn. Each thing that you do costs one."),
        "chance: roll 4 5",
        about=["dice"],
    ),
    Do(N_("Marbles arrive by sea. Choose your boat to **place** one aboard."), "0: place"),
    Say(
        N_(
            "A boat holds **one marble**. Place a second, and the first is knocked "
            "overboard for good."
        ),
        about=[at("-4,2")],
    ),
    Do(
        N_("Choose any dot to go all the way there, for a move a hex. **Sail** into the cove."),
        "0: sail -3,2",
        "0: sail -2,2",
        previewing=at("-2,2"),
    ),
    Do(
        N_(
            "Walk into a rival to **push** it one hex straight on. This one has its back "
            "to the ocean, so choose it."
        ),
        "0: push -2,2 -2,1",
        previewing=at("-2,1"),
    ),
    Do(
        N_(
            "Splash! Each rival marble that you eliminate is **6 glory**. Now make more "
            "room: choose the **plus** where it sank, to **build** a tile."
        ),
        "0: build -2,0",
    ),
    Say(
        N_(
            "You build next to your marbles. The framed hex has no plus, because every "
            "boat must keep a **way out** to the open sea."
        ),
        about=[at("-3,2")],
        previewing=at("-3,2"),
    ),
    Do(
        N_(
            "Tiles also **stack**, if they have land on all six sides. Press **Build**, "
            "and raise this one to a **2-stack**."
        ),
        "0: build -1,0",
    ),
    Say(
        N_(
            "The shore is as dangerous for you. This **warning** gives Vega’s chance of "
            "rolling enough to push your marble in."
        ),
        about=[at("-2,1")],
    ),
    Do(
        N_(
            "As your turn starts, each of your marbles on land wins its **height** in "
            "glory: 1, 2 or 3. So climb the stack."
        ),
        "0: walk -2,1 -1,0",
    ),
    Do(
        N_(
            "Vega’s two marbles win 3 a turn, so you need a weapon. The list shows the "
            "way. Press **Build**, and raise a spare 2-stack."
        ),
        "0: build -1,-1",
        about=["checklist"],
    ),
    Do(
        N_("Press **Reactor** to put yours on the new stack. It stays there for good."),
        "0: reactor -1,-1",
    ),
    Do(N_("That was all nine moves. Press **End turn**."), "0: end"),
)

_UNDER_FIRE = (
    Say(
        N_(
            "Trouble: Vega exalts a marble on a reactor. Next turn it will **launch** "
            "and crush what it lands on, anywhere in the **red stripes**."
        ),
        "chance: roll 2 1",
        "1: walk 2,-2 2,-1",
        "1: exalt 2,-1",
        about=[at("2,-1")],
    ),
    Say(
        N_(
            "Your stack wins you 2 glory. With a reactor, a roll with a **1** makes "
            "**uranium** on it, and only the other die gives moves."
        ),
        "1: end",
        "chance: roll 1 1",
        about=["dice", at("-1,-1")],
    ),
    Do(
        N_(
            "Your one move cannot get you out of range. Press **Dome** to cover your "
            "marble: for 1 uranium it cannot be crushed or pushed until your next turn."
        ),
        "0: dome -1,0",
        about=[("uranium", 0)],
    ),
    Do(N_("End your turn, and hold on tight."), "0: end"),
    Say(
        N_("Vega cannot crush you under the dome, and so **sinks your boat** instead."),
        "chance: roll 4 2",
        "1: launch 4 -2,2",
        "1: place",
        "1: sail 4,-1",
        about=[at("-2,2")],
    ),
)

_ANSWER = (
    Then("1: end", "chance: roll 5 1"),
    Do(N_("A sunk boat is no use, but one move raises it. Press **Unsink**."), "0: unsink"),
    Do(
        N_("More marbles on land win more glory. **Place** a second one, and walk it ashore."),
        "0: place",
        "0: walk -2,2 -1,1",
    ),
    Do(
        N_("Another 1 has made another uranium. Walk onto your reactor to **collect** both."),
        "0: walk -1,0 -1,-1",
    ),
    Say(
        N_(
            "Hot! An ordinary marble that ends its turn on a reactor **overheats**, and "
            "is lost. Most turns, keep a move to step off again."
        ),
        about=[at("-1,-1")],
    ),
    Do(
        N_(
            "But three uranium can exalt it. Press **Exalt**, and your marble will never "
            "overheat, and cannot be pushed."
        ),
        "0: exalt -1,-1",
        about=[("uranium", 0)],
    ),
    Do(N_("An exalted marble on its own reactor launches next turn. End this one."), "0: end"),
    Say(
        N_("Vega reaches **38 glory**, and will win as the next turn starts. You have one shot."),
        "chance: roll 1 2",
        "1: walk 4,-1 3,0",
        "1: walk 3,0 2,1",
        about=[("score", 0), ("score", 1)],
    ),
    Then("1: end", "chance: roll 4 3"),
    Do(
        N_(
            "One die is your **range**, and the other your moves. You need 6 glory, and "
            "Vega’s stack is four hexes away: **launch**!"
        ),
        "0: launch 4 2,0",
        about=["dice"],
        previewing=at("2,0"),
    ),
)

TUTORIAL = Script(seats=2, position=_START, steps=(*_ASHORE, *_UNDER_FIRE, *_ANSWER))
