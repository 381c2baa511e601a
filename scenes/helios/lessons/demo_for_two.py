"""The kiosk's demo for two people and a bot. Round 4 is guided, and round 5 is not."""

from engine.match.script import Do, Say, Script, Then
from rules.core.language import N_
from scenes.helios.lessons.goals import on_free_planet, settled
from scenes.helios.lessons.positions import player, position, stacked

_BLUE, _ORANGE, _BOT = range(3)
_HAND = "Maneuver Maneuver Deploy Aggression Terraform Terraform Invasion Blast"

_START = position(
    round=4,
    players=[
        player("1,1", military=2, technology=3, colonies="1,1 1,2 0,3 -1,3", hand=_HAND),
        player("4,-3", military=2, technology=3, colonies="4,-3 4,-4 3,-4 2,-4", hand=_HAND),
        player(
            "-2,0",
            military=2,
            technology=2,
            colonies="-2,0 -3,0 -4,1",
            hand="Maneuver Deploy Aggression Terraform Invasion Training Research Blast",
        ),
    ],
    order=[_BOT, _BLUE, _ORANGE],
    turns=["Recon Recon Recon", "Maneuver Research Research", "Terraform Training Training"],
)

_STEPS = (
    Say(
        N_(
            "One of you commands the **blue** ship, and the other the **orange**. Each colony "
            "scores 1, and so does each white-edged **sector** that you are in."
        ),
        about=[("score", _BLUE), ("score", _ORANGE)],
    ),
    Then("2: play Research"),
    Do(
        N_(
            "You take turns to plan, and have two cards left to choose. **Blue**, choose "
            "**Deploy**, which flies your ship."
        ),
        "0: play Deploy",
    ),
    Do(N_("**Orange**, you need a flight too. Choose **Deploy**."), "1: play Deploy"),
    Say(
        N_(
            "Nothing moved! Cards wait in the **stack**, and they all run in order once planning "
            "is over."
        ),
        "2: play Training",
        about=stacked(8, 9),
    ),
    Do(
        N_("**Blue**, choose **Terraform**. It puts a colony wherever your ship will be by then."),
        "0: play Terraform",
    ),
    Do(
        N_("Fly first, then settle: that is the heart of the game. **Orange**, do the same."),
        "1: play Terraform",
    ),
    Say(
        N_("Now the stack **runs**. Your first cards raise your Tech and your Military."),
        "2: fly 0,-2",
        "2: settle 0,-2",
    ),
    Do(
        N_("**Blue**, fly to **any free planet**. One in a new sector is worth twice as much."),
        "0: fly 2,-1",
        goal=on_free_planet,
    ),
    Do(
        N_("**Orange**, fly to a free planet of your own."),
        "1: fly 3,-1",
        goal=on_free_planet,
    ),
    Do(N_("**Blue**, settle the planet under your ship."), "0: settle 2,-1", goal=settled(1)),
    Do(N_("**Orange**, settle yours."), "1: settle 3,-1", goal=settled(1)),
    Say(
        N_(
            "The last round is yours, and your cards are now **secret**. Settle more planets, or "
            "use **Aggression** and **Blast** to spoil each other’s plans!"
        ),
        about=[("score", _BLUE), ("score", _ORANGE)],
    ),
)

DEMO_FOR_TWO = Script(seats=3, learners=2, position=_START, steps=_STEPS)
