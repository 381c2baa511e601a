"""The tutorial: the last three turns of a close game, which cover each common mistake."""

from engine.match.script import Do, Say, Script, Then
from rules.core.language import N_
from scenes.planet_hexx.lessons.positions import draw, fly, laid, learners_turn, player, roll

BASE, DELTA, DINER, HEXX = (0, 0), (1, 0), (0, 1), (4, -2)
COMET, WORMHOLE, EMPTY, RELAY = (-1, 0), (-2, 1), (2, -1), (3, -1)
BUFFET, ALLEY = (-2, 2), (-1, 1)
"""The cells where the learner places these two hexes."""

_POSITION = learners_turn(
    round=7,
    galaxy=[
        laid(("Space Base"), BASE),
        laid(("Delta Colony"), DELTA, 3),
        laid(("Big Empty"), EMPTY),
        laid(("Relay Satellite"), RELAY),
        laid(("Planet Hexx"), HEXX, orange=2),
        laid(("Runaway Comet"), COMET),
        laid(("Wormhole"), WORMHOLE),
        laid(("All-Night Diner"), DINER),
    ],
    players=[
        player(
            "First Contact",
            ["Las Vega", "Cosmic Cul-de-Sac", "Moon Cow", None, "Tax Audit", None],
            "Buffet Prime, Gamma Colony, Asteroid Alley, "
            "Enormous Brain, Big Red Button, Total Amnesia",
        ),
        player(
            "The Villain’s Speech",
            ["Compost Minor", "Cosmic Spanner", None, "Treacle Nebula", None, "Time Loop"],
            "Alpha Colony, Bureaucron, Big Empty, Body Snatcher, Missing Paperwork, Skeleton Key",
            ship=2,
            data=2,
        ),
    ],
    # With these surprises gone, nobody is asked about them.
    discards=[("Claim Jumper"), ("Pocket Photocopier")],
)

_GATHERING = (
    Say(
        N_(
            "Welcome aboard, Captain! To win, be the first to **upload** a hex to all "
            "six edges of your **mission file**. Four are done."
        ),
        about=["file"],
    ),
    Do(
        N_(
            "An upload costs **3 data**, which lies on planets. Choose **Buffet Prime** "
            "and add it to the galaxy. Some spots stay dark: **no planet may touch "
            "another**."
        ),
        "0: place Buffet Prime",
        "0: site -2,2 0",
    ),
    Do(
        N_(
            "That was the first of your turn’s **three actions**, shown by the bolts. "
            "Spend the next on a **Move**: roll the die."
        ),
        *roll(0, 5),
        about=["actions"],
    ),
    Do(
        N_(
            "You may fly **up to** 5 hexes. Space is free to cross, but entering a "
            "planet **lands** you, and the rest of the roll is lost. Fly to the Buffet."
        ),
        *fly(0, COMET, WORMHOLE, BUFFET),
        "0: collect",
    ),
    Say(
        N_(
            "Landing **collects** data. Most planets give **one cube**, but this one is "
            "all you can download: you took two."
        ),
        about=[("store", 0)],
    ),
    Do(
        N_(
            "Aliens, Dilemmas and Objects are **events**: you play them and do what they "
            "say. Choose the **Big Red Button** and play it. You know you want to."
        ),
        "0: event Big Red Button",
        "chance: roll 6",
    ),
    Say(
        N_(
            "Beginner’s luck: you have 6 data! With your actions spent, you **draw back "
            "up to six** hexes. Then watch your rival, Vega, take a turn."
        ),
        about=[("store", 0)],
    ),
    Then(
        *draw("Junkworld", "Toll Booth"),
        *roll(1, 2),
        *fly(1, DELTA),
        "1: collect",
        *roll(1, 3),
        *fly(1, EMPTY),
        "1: pass",
        "1: upload Body Snatcher",
        "0: pass",
        *draw("Wormhole"),
    ),
    Say(
        N_(
            "Land, collect, fly out, upload: Vega knows the drill. That makes **five "
            "uploads**, so heed the red warning: one more, and the game is over."
        ),
        about=[("edges", 1)],
    ),
)

_UPLOADING = (
    Say(
        N_(
            "An upload takes three things, and you lack one. You **cannot upload from a "
            "planet**: your ship must be stopped on a **Space** hex."
        ),
        about=["checklist"],
    ),
    Do(
        N_(
            "Space hexes go anywhere, so build a short cut with **Asteroid Alley**. No "
            "ship crosses a striped **barrier**: here, its open ends will face you and "
            "the base."
        ),
        "0: place Asteroid Alley",
        "0: site -1,1 2",
    ),
    Do(N_("A fine piece of road-building. Now take off: **roll to move**."), *roll(0, 4)),
    Do(
        N_("Fly up the alley to the **Space Base**. In space you may stop short of your roll."),
        *fly(0, ALLEY, BASE),
        "0: pass",
    ),
    Do(
        N_(
            "A hex with a **tick** matches an empty edge. **Upload** the **Enormous "
            "Brain** for 3 data. It will draw you nothing: an uploaded hex’s **text is "
            "ignored**."
        ),
        "0: upload Enormous Brain",
        "1: surprise Missing Paperwork",
        about=["checklist"],
    ),
    Say(
        N_(
            "Five done, but Vega’s **surprise** cost you 2 data! A surprise is an event "
            "that waits for its moment. Each rival may spring **one in your turn**, free."
        ),
        about=[("store", 0)],
    ),
    Then(*draw("Traffic Cop", "Beta Colony"), *roll(1, 6)),
    Do(
        N_(
            "Vega has rolled the 6 that opens **Planet Hexx**, where one orange cube is "
            "**5 data**. But look what you drew: spring your **Traffic Cop**!"
        ),
        "0: surprise Traffic Cop",
        about=[("hex", HEXX)],
    ),
    Say(
        N_(
            "Pulled over, one hex short! Vega has two actions left to roll another 6. "
            "Hold your breath."
        )
    ),
    Then(*fly(1, RELAY), *roll(1, 3), "1: pass", *roll(1, 5), "1: pass", *draw("Gossip Nebula")),
)

_WINNING = (
    Do(
        N_(
            "Phew. Your last edge takes an **Object**, and nothing in your hand has a "
            "tick. Choose **Toll Booth** and **refresh** it, to swap it for a new hex."
        ),
        "0: refresh Toll Booth",
        *draw("Rubber Chicken"),
        about=["file"],
    ),
    Say(
        N_(
            "A **Rubber Chicken**! It uploads for only 2 data, and you have 1. But see "
            "the **lock**: the last two planets that you landed on are **closed** to you."
        ),
        about=[("hex", BUFFET)],
    ),
    Do(
        N_(
            "So no second helping. Try next door: **roll to move**. In a real game you "
            "can also just choose a hex, to roll and fly in one go."
        ),
        *roll(0, 3),
    ),
    Do(
        N_("Land on **Delta Colony** for a cube. Only a third planet would reopen the Buffet."),
        *fly(0, DELTA),
        "0: collect",
    ),
    Do(
        N_(
            "You have the data, but you are on a planet, with one action left for two "
            "jobs. Trust me, and **roll**."
        ),
        *roll(0, 2),
        about=["actions"],
    ),
    Do(
        N_(
            "A hex’s **icons** say when its text applies. The red square is **Stop**: "
            "end your Move at the **All-Night Diner**, and it gives you an extra action."
        ),
        *fly(0, DINER),
        "0: pass",
    ),
    Do(
        N_(
            "Space, data and a hex that fits. **Upload** the chicken, and hear the "
            "**story** that your six hexes tell!"
        ),
        "0: upload Rubber Chicken",
        about=["checklist"],
    ),
)

TUTORIAL = Script(seats=2, position=_POSITION, steps=(*_GATHERING, *_UPLOADING, *_WINNING))
