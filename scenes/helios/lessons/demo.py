"""The kiosk's demo: a guided raid in round 3, after which the visitor plays two rounds."""

from engine.match.script import Do, Say, Script
from rules.core.language import N_
from rules.helios.contract import HeliosView
from scenes.helios.lessons.goals import card_done, settled
from scenes.helios.lessons.positions import (
    CELLS,
    RIGEL,
    VEGA,
    YOU,
    hexes,
    player,
    position,
    stacked,
)

_START = position(
    round=3,
    players=[
        player(
            "1,1",
            military=4,
            technology=3,
            colonies="1,1 1,2 0,3",
            hand="Maneuver Aggression Terraform Terraform Invasion Blast",
        ),
        player(
            "4,-3",
            military=5,
            technology=2,
            colonies="4,-3 4,-4 4,-2 2,-4",
            hand="Maneuver Deploy Aggression Terraform Training Blast",
        ),
        player(
            "-2,0",
            military=4,
            technology=3,
            colonies="-2,0 -3,0 -2,2",
            hand="Maneuver Deploy Aggression Invasion Training Research",
        ),
    ],
    order=[YOU, RIGEL, VEGA],
    turns=["Training Maneuver Maneuver", "Research Terraform Research"],
)


def _shoved_and_stopped(before: HeliosView, after: HeliosView) -> bool:
    you, vega = after.state.players[:2]
    stopped = card_done(before, after) and you.ship == CELLS["3,-1"]
    return stopped and vega.ship in after.state.board.asteroids


_STEPS = (
    Say(
        N_(
            "Take command of the blue ship! Each **colony** cube scores 1, and so does each "
            "white-edged **sector** that you are in. You are last, in round 3 of 5."
        ),
        about=[("score", YOU), ("sector", "Cygnus")],
    ),
    Do(
        N_(
            "Everyone plans five cards a round, and two of yours are in. Choose "
            "**Aggression**: it flies your ship, and rams whoever is in the way."
        ),
        "0: play Aggression",
    ),
    Say(
        N_(
            "Nothing moved! A card **does nothing yet**. It waits in the **stack** with your "
            "rivals’ cards, and they all run in order once planning is over."
        ),
        "2: play Research",
        "1: play Terraform",
        about=stacked(7),
    ),
    Do(
        N_(
            "Fly first, then settle: that is the heart of the game. **Terraform** puts a "
            "colony on the planet where your ship will be by then."
        ),
        "0: play Terraform",
        "2: play Training",
        "1: play Deploy",
    ),
    Do(
        N_(
            "One more. **Invasion** takes a rival’s colony next to yours, if your Military is "
            "higher when it runs."
        ),
        "0: play Invasion",
        "2: play Deploy",
        "1: play Training",
    ),
    Say(
        N_(
            "Now the stack **runs**. Your first two cards raise your Military and Tech, which "
            "makes the rest stronger. Meanwhile Vega lands on a fine planet in Orion."
        ),
        "2: fly 0,-2",
        "1: fly 3,-1",
        "2: settle 0,-2",
        about=hexes("3,-1"),
    ),
    Do(
        N_(
            "Vega means to settle there, but your Aggression comes first. Choose Vega’s ship, "
            "and **ram it**!"
        ),
        "0: broadside 1",
        about=stacked(7, 9),
    ),
    Do(
        N_(
            "Shove that ship into the asteroids, and stop on the planet yourself. Watch "
            "Vega’s Terraform **fizzle**."
        ),
        "0: push 2,0",
        "0: pass",
        goal=_shoved_and_stopped,
    ),
    Do(
        N_(
            "At Tech 5 your Terraform is **Advanced**: it settles the planet under your ship "
            "and one beside it. Take both."
        ),
        "0: settle 3,-1",
        "0: settle 2,-1",
        goal=settled(2),
    ),
    Do(
        N_(
            "Vega limps to the next planet. Now for your **Invasion**: Military **6 beats "
            "5**, so take the colony that no ship is guarding."
        ),
        "1: fly 4,-1",
        "1: settle 4,-1",
        "0: invade 4,-2",
        "2: fly 0,-3",
        "2: settle 0,-3",
    ),
    Say(
        N_(
            "What a raid! The last two rounds are yours. Stack a **flight** before each "
            "**Terraform**, head for new sectors, and beware of Vega’s Military."
        ),
        about=[("score", seat) for seat in (YOU, VEGA, RIGEL)],
    ),
)

DEMO = Script(seats=3, position=_START, steps=_STEPS)
