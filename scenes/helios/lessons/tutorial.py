"""The tutorial. The end of round 4 shows what cards do, and the learner then plans round 5."""

from engine.match.script import Do, Say, Script
from rules.core.language import N_
from rules.helios.cards import Card
from rules.helios.levels import Track
from scenes.helios.lessons.positions import (
    RIGEL,
    VEGA,
    YOU,
    draws,
    held,
    hexes,
    player,
    position,
    stacked,
)

_START = position(
    round=4,
    players=[
        player(
            "-2,2",
            military=3,
            technology=4,
            colonies="-2,2 -2,3 -3,3",
            hand="Maneuver Maneuver Aggression Terraform Invasion",
        ),
        player(
            "1,-3",
            military=4,
            technology=3,
            colonies="0,-3 1,-3 3,-4 1,2",
            hand="Maneuver Aggression Invasion Invasion Blast Training Research",
        ),
        player(
            "-1,1",
            military=4,
            technology=2,
            colonies="2,-1 1,1",
            hand="Maneuver Deploy Aggression Terraform Invasion Invasion",
        ),
    ],
    order=[YOU, VEGA, RIGEL],
    turns=[
        "Research Maneuver Training",
        "Recon Terraform Maneuver",
        "Deploy Recon Recon",
        "Terraform Deploy Research",
        "Blast Terraform (Blast)",
    ],
    resolved=5,
)

_FLY_AND_FIGHT = (
    Say(
        N_(
            "Welcome aboard, captain. After five rounds, the most **victory points** "
            "(VP) win. You join us late in round 4, three points behind Vega."
        ),
        about=[("score", YOU), ("score", VEGA)],
    ),
    Do(
        N_(
            "Points come from planets, and the gold ones are free. Your **Deploy** card "
            "flies your blue ship: choose the nearest planet in Carina."
        ),
        "0: fly -2,0",
        about=hexes("-2,2"),
    ),
    Do(
        N_("Next is your **Terraform**, which settles the planet under your ship. Choose it."),
        "0: settle -2,0",
    ),
    Say(
        N_(
            "Two points! Each **colony** cube scores 1, and so does each white-edged "
            "**sector** that you have a cube in. It pays to spread out."
        ),
        about=[("score", YOU), ("sector", "Carina")],
    ),
    Do(
        N_(
            "Vega lands in Lyra, with a Terraform to come. But your **Blast** runs "
            "first, and it reaches two hexes. Fire on Vega’s ship."
        ),
        "1: fly 0,-2",
        "0: blast 1",
        about=stacked(11),
    ),
    Do(
        N_(
            "A hit: that **Damage** costs Vega a point. Now **push** the ship off its "
            "planet, into the asteroids."
        ),
        "0: push 2,-3",
    ),
    Say(
        N_(
            "With no planet under the ship, Vega’s Terraform **fizzled**. Cards are "
            "chosen in advance, and meet the board as it is when they run."
        ),
        about=[*stacked(11), "log"],
    ),
    Say(
        N_(
            "Ouch: Rigel had a Blast too. Now comes the last round, with a fresh hand, "
            "and this time **you make the plan**. The weakest Military starts, and that "
            "is you."
        ),
        "2: blast 0",
        "2: push -2,-2",
        *draws("Maneuver Maneuver Deploy Aggression Terraform Terraform Training Damage"),
        *draws("Maneuver Maneuver Deploy Aggression Terraform Terraform Blast Research"),
        *draws("Maneuver Maneuver Deploy Aggression Terraform Terraform Training Research Blast"),
    ),
)

_PLAN = (
    Do(
        N_(
            "Terraform shows a **warning**: it would find no planet under your ship. You "
            "must fly first, so choose **Maneuver**."
        ),
        "0: play Maneuver",
        about=held(Card.TERRAFORM),
    ),
    Say(
        N_(
            "Your ship has not moved. A card **does nothing yet**: it waits in the "
            "**stack** until everyone has had five turns."
        ),
        about=[*hexes("-2,-2"), *stacked(1)],
    ),
    Do(
        N_(
            "Your rivals add to the same stack. With a flight ahead of it, **Terraform** "
            "has lost its warning. Stack it."
        ),
        "1: play Research",
        "2: play Maneuver",
        "0: play Terraform",
        "1: play Maneuver",
        "2: play Terraform",
    ),
    Say(
        N_(
            "**Military** wins invasions and **Tech** flies further. Both make cards "
            "stronger, and under each of your tracks is its **next unlock**."
        ),
        about=[("tracks", YOU)],
    ),
    Do(
        N_(
            "A gold tag means that a card is **Advanced**. Thanks to your Tech, "
            "**Training** gives 2 Military instead of 1. Stack it."
        ),
        "0: play Training",
        "1: play Terraform",
        "2: play Research",
    ),
    Do(
        N_(
            "That will outgun Vega, but you hold no Invasion card. Once a round, "
            "**Recon** spends your turn to draw three more."
        ),
        "0: recon",
        *draws("Invasion Invasion Blast"),
        "1: recon",
        *draws("Invasion Training Damage"),
        "2: play Deploy",
    ),
    Do(
        N_(
            "There it is! Once a round, **Ruse** hides a card from your rivals. Press "
            "Ruse, and then choose **Invasion**."
        ),
        "0: ruse Invasion",
        "1: play Training",
        "2: play Terraform",
    ),
)

_RUN = (
    Say(
        N_(
            "The plans are made, and the stack **runs in order**, row by row. You make "
            "each card’s choices when it comes up."
        ),
        about=["stack"],
    ),
    Do(
        N_(
            "Leaving **asteroids** costs 2, so Lyra’s icy planet is out of reach. "
            "Maneuver can **jettison** cards for +1 each: throw out the Damage, and win "
            "its point back."
        ),
        "0: jettison Damage",
        about=hexes("2,-4"),
    ),
    Do(
        N_("Now you can reach it. Fly there: Lyra is a new sector for you, and Vega is next door."),
        "0: fly 2,-4",
    ),
    Do(
        N_("Your Terraform finds a planet, just as you planned. Settle it."),
        "2: fly -1,3",
        "0: settle 2,-4",
    ),
    Say(
        N_(
            "Your rivals’ cards run between yours. So does your Training, and at "
            "Military 5 **Deploy** turns gold: it could now fly and settle in one."
        ),
        "1: fly 4,-2",
        "2: settle -1,3",
        "1: settle 4,-2",
        "1: settle 4,-3",
        "2: fly 0,3",
        about=[("track", YOU, Track.MILITARY), *held(Card.DEPLOY)],
    ),
    Do(
        N_(
            "Spring the trap! **Invasion** takes a weaker colony next to one of yours, "
            "and your Military **5 beats 4**. Take Vega’s colony in Draco, another new "
            "sector."
        ),
        "0: invade 3,-4",
        about=[("track", seat, Track.MILITARY) for seat in (YOU, VEGA)],
    ),
    Say(
        N_(
            "Vega spends an Invasion card to **retreat** next door, but the planet is "
            "yours. Vega’s Training comes one card too late."
        ),
        "1: retreat 4,-4",
        about=hexes("3,-4 4,-4"),
    ),
    Say(
        N_(
            "Rigel scores 1 for the **best Tech**, and you get back the point for your "
            "jettisoned Damage. You win, 10 to 9. The system is yours, captain!"
        ),
        "2: settle 0,3",
        about=[("score", YOU), ("score", VEGA)],
    ),
)

TUTORIAL = Script(seats=3, position=_START, steps=_FLY_AND_FIGHT + _PLAN + _RUN)
