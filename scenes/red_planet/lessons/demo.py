"""The kiosk demo for four players. Rounds 6 and 7 are guided, and the last three are not."""

from engine.match.script import Do, Say, Script, Then
from rules.core.language import N_
from scenes.red_planet.lessons.positions import board, choose, company, position, refill, zone

START = position(
    6,
    [
        company("Heart of Mars", [], ice=1, celerium=2, sylvanite=2),
        company("Polar Expedition", [], ice=1, celerium=1, sylvanite=1),
        company("Lord of Phobos", [], ice=1, celerium=1, sylvanite=1),
        company("Empire Builder", [], ice=1, celerium=1),
    ],
    {
        "Syrtis Major": ("sylvanite", 1, 2, 0, 0),
        "Valles Marineris": ("celerium", 1, 0, 2, 0),
        "Vastitas Borealis": ("ice", 0, 2, 0, 1),
        "Ausonia": ("ice", 2, 0, 1, 0),
        "Hellas": ("sylvanite", 2, 0, 1, 1),
        "Tritonis Sinus": ("celerium", 0, 1, 0, 2),
        "Mare Tyrrhenum": ("ice", 0, 0, 2, 0),
        "Sinus Sabaeus": ("celerium", 2, 1, 0, 0),
        "Mare Serpentis": ("ice", 1, 0, 0, 2),
        "Phobos": ("sylvanite", 0, 2, 1, 2),
    },
    [("Syrtis Major", 3), ("Valles Marineris", 3), ("Tritonis Sinus", 3), ("Vastitas Borealis", 4)],
)
_ROUND_6 = choose(("Travel Agent"), ("Femme Fatale"), ("Soldier"), ("Recruiter"))
_ROUND_7 = choose(("Saboteur"), ("Scientist"), ("Recruiter"), ("Secret Agent"))

DEMO = Script(
    seats=4,
    position=START,
    steps=(
        Say(
            N_(
                "Welcome to Mars! You are blue. **The most astronauts in a zone** takes its "
                "riches, and purple **sylvanite** is richest: you want Syrtis Major."
            ),
            about=[zone("Syrtis Major"), ("name", 0)],
        ),
        Do(
            N_(
                "Each round, everyone chooses a character **in secret**. Choose the **Travel "
                "Agent**, who puts two astronauts on rockets."
            ),
            _ROUND_6[0],
        ),
        Say(
            N_(
                "Characters act in a **countdown from 9 to 1**. A number is timing, not strength, "
                "and your 3 comes late."
            ),
            *_ROUND_6[1:],
            *board(3, 0, 1, 2, 3),
            "1: replace 2, 3",
            about=["characters"],
        ),
        Do(
            N_(
                "Choose the rocket for **Syrtis Major**, twice. A **full ship lifts off** at "
                "once, out of everyone’s reach."
            ),
            *board(0, 0, 0),
        ),
        Then(*board(2, 1), "2: shoot Hellas, 0"),
        Say(
            N_(
                "Syrtis Major is yours, though Rigel’s Soldier shot one of your people in Hellas. "
                "There is time to recover: zones next pay after **rounds 8 and 10**."
            ),
            *refill("4, Syrtis Major", "3, Mare Serpentis", "2, Mare Tyrrhenum", "3, Ausonia"),
            about=["rounds"],
        ),
        Do(
            N_(
                "Another ship for Syrtis Major, and everybody wants a seat. Let them: choose the "
                "**Saboteur**."
            ),
            *_ROUND_7,
            *board(2, 0, 1, 2),
            "2: skip",
            *board(1, 0),
            "1: research",
            "chance: draw Red Weed",
            "chance: draw Full Assay",
            "1: keep Red Weed",
            *board(3, 0),
            "3: pick Vastitas Borealis, 3",
            "3: swap Tritonis Sinus, 1",
            about=[("dock", 0)],
        ),
        Do(
            N_("Three rivals aboard, and the ship **still docked**. Blow it up!"),
            "0: sabotage 0",
        ),
        Say(
            N_(
                "Splendid: three more for the **Memorial**. Each character acts only once, so "
                "your Saboteur is now **spent**."
            ),
            *refill("3, Hellas", "4, Valles Marineris", "3, Phobos", "2, Sinus Sabaeus"),
            about=["memorial", ("character", 5)],
        ),
        Say(
            N_(
                "After this round each zone pays its leader **2 tokens**, and after round 10 it "
                "pays **3**. A tie splits them. Here is what everyone is due."
            ),
            about=["forecast"],
        ),
        Say(
            N_(
                "Your **secret mission** adds 7 points at the end, if you still have the most "
                "astronauts in these two zones together."
            ),
            about=["mission", zone("Syrtis Major"), zone("Valles Marineris")],
        ),
        Say(
            N_(
                "A tip: **Hellas** is about to pay 6 points, and one more astronaut would take "
                "it. Good luck!"
            ),
            about=[zone("Hellas"), ("dock", 0)],
        ),
    ),
)
