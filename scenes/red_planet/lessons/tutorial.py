"""The last three rounds of a game for three, won with a Travel Agent, an Explorer and a Pilot."""

from engine.match.script import Do, Say, Script, Then
from rules.core.language import N_
from scenes.red_planet.lessons.positions import board, choose, company, position, refill, zone

_START = position(
    8,
    [
        company("Company Town", ["Recruiter", "Soldier"], lost=1, ice=1, sylvanite=1),
        company("Grand Tour", ["Travel Agent", "Pilot"], ice=1, celerium=1, sylvanite=1),
        company("Celerium Cartel", ["Explorer", "Soldier"], ice=1, celerium=2, sylvanite=1),
    ],
    {
        "Syrtis Major": ("sylvanite", 1, 1, 0),
        "Valles Marineris": ("celerium", 1, 0, 2),
        "Vastitas Borealis": ("ice", 0, 2, 0),
        "Ausonia": ("ice", 3, 0, 0),
        "Hellas": ("sylvanite", 2, 0, 2),
        "Tritonis Sinus": ("celerium", 0, 1, 2),
        "Mare Tyrrhenum": ("ice", 0, 0, 2),
        "Sinus Sabaeus": ("celerium", 0, 2, 0),
        "Mare Serpentis": ("ice", 1, 1, 0),
        "Phobos": ("sylvanite", 0, 2, 1),
    },
    [("Syrtis Major", 3), ("Valles Marineris", 4), ("Phobos", 4)],
)
_OPENING = choose(("Travel Agent"), ("Recruiter"), ("Pilot"))

_ROUND_8 = (
    Say(
        N_(
            "You are blue. A zone pays whoever has **the most astronauts** there, as you "
            "have in Ausonia, and **the most points** wins."
        ),
        about=[zone("Ausonia"), ("score", 0)],
    ),
    Say(
        N_(
            "Zones pay only after **rounds 5, 8 and 10**, and this is round 8. The prize "
            "is purple **sylvanite**, at 3 points a token: Syrtis Major has it."
        ),
        about=["rounds", zone("Syrtis Major")],
    ),
    Do(
        N_(
            "Each round, everyone chooses one character **in secret**. Choose the "
            "**Travel Agent**: “Board 2” puts two of your astronauts on rockets."
        ),
        _OPENING[0],
    ),
    Say(
        N_(
            "The **countdown** calls the characters from 9 to 1, so a number is "
            "**timing, not strength**. Vega’s Recruiter is a 9, and boards first."
        ),
        *_OPENING[1:],
        *board(1, 0, 1, 2),
        about=["characters"],
    ),
    Do(
        N_(
            "Your 3 is called. Each rocket has **seats**, and a plate with **its zone** "
            "and how you would stand there: choose the one for Syrtis Major."
        ),
        *board(0, 0),
    ),
    Do(
        N_(
            "On Mars, **+1** marks who is on the way. That only ties you with Vega, so "
            "take the last seat too."
        ),
        *board(0, 0),
        about=[zone("Syrtis Major")],
    ),
    Say(
        N_(
            "A **full ship lifts off** at once, out of everyone’s reach. Rigel’s Pilot "
            "has to make do with rerouting one that is still docked."
        ),
        *board(2, 1),
        about=[("dock", 0)],
    ),
    Then("2: redirect 2, Mare Tyrrhenum"),
    Say(
        N_(
            "Every ship lands at the round’s end, and you lead Syrtis Major. Now "
            "**production**: each zone pays its leader 2 tokens, and **second place "
            "nothing**."
        ),
        about=[zone("Syrtis Major")],
    ),
    Then(*refill("4, Hellas", "3, Sinus Sabaeus", "3, Mare Serpentis")),
)

_ROUND_9 = (
    Say(
        N_(
            "In Hellas you only tied with Rigel, and **a tie splits** the tokens, "
            "rounded down. The last production pays 3 a zone, and on the right you can "
            "see **who is due what**."
        ),
        about=[zone("Hellas"), "forecast"],
    ),
    Do(
        N_(
            "A used character is **spent**: the crosses show which, for everyone. This "
            "time, choose the **Explorer**."
        ),
        *choose("Explorer", "Saboteur", "Recruiter"),
        *board(2, 0, 1, 2),
        about=[("spent", seat) for seat in range(3)],
    ),
    Do(
        N_(
            "That tie must be broken, and Rigel has put a recruit on the ship for "
            "**Hellas**. Board it too."
        ),
        *board(0, 0),
    ),
    Do(
        N_(
            "Your **secret mission** pays 6 points for 5 astronauts in one zone. The "
            "Explorer moves three: choose **Ausonia**, then **Syrtis Major**."
        ),
        "0: move Ausonia, Syrtis Major",
        about=["mission"],
    ),
    Do(
        N_(
            "That makes 4 of 5. Send **one more** the same way: a single astronaut is "
            "enough to hold Ausonia."
        ),
        "0: move Ausonia, Syrtis Major",
        about=["mission"],
    ),
    Do(
        N_(
            "Mission met, if it lasts to the end! Your astronaut in **Valles Marineris** "
            "is outnumbered and earns nothing, so walk over to **Hellas**."
        ),
        "0: move Valles Marineris, Hellas",
        about=["mission"],
    ),
    Say(
        N_(
            "You lead Hellas. But acting early has its price: your ship is **still "
            "docked**, and Vega has turned up the **Saboteur**…"
        ),
        about=[("dock", 0)],
    ),
    Then("1: sabotage 0"),
    Say(
        N_("Oh dear. Both passengers go to the **Memorial**, and never return."),
        *refill("3, Hellas", "3, Phobos", "3"),
        about=["memorial"],
    ),
)

_ROUND_10 = (
    Do(
        N_(
            "The last round. High numbers find empty seats, but **low numbers have the "
            "last word**: choose the **Pilot**."
        ),
        *choose("Pilot", "Soldier", "Travel Agent"),
        *board(2, 0, 0),
        *board(1, 1),
        "1: shoot Tritonis Sinus, 2",
    ),
    Do(
        N_(
            "Your rivals have done their worst. The Pilot boards first: gamble on the "
            "**Unknown** ship, whose zone is drawn as it lifts off."
        ),
        *board(0, 2),
    ),
    Do(
        N_(
            "Rigel’s two passengers would take Hellas from you, 4 to 3. Choose **their "
            "ship**, and send it to **Phobos**, where they can quarrel with Vega."
        ),
        "0: redirect 0, Phobos",
        about=[zone("Hellas")],
    ),
    Say(
        N_(
            "Hellas is safe! Now the last production pays, missions are turned up, and "
            "the most ice takes the **Ice Monopoly**, worth 9."
        ),
        about=["mission", "monopoly"],
    ),
    Then("chance: destination Tritonis Sinus"),
    Say(
        N_(
            "**Mars is yours**, thanks to one well-timed Pilot. In a whole game, the end "
            "of round 5 turns up the resources and gives everyone their characters back."
        ),
        about=[("score", 0)],
    ),
)

TUTORIAL = Script(seats=3, position=_START, steps=(*_ROUND_8, *_ROUND_9, *_ROUND_10))
