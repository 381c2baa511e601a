"""How Mission: Red Planet presents itself."""

from scenes.red_planet.lessons.course import COURSE
from scenes.red_planet.scenery import BACKDROP
from scenes.red_planet.table import RedPlanetTable
from scenes.red_planet.words import SKIN
from scenes.table.look import Basic, Look

RED_PLANET = Look(
    cover="red_planet/cover.jpg",
    backdrop=BACKDROP,
    tagline="Pick a character in secret, crowd the rockets, and claim Mars.",
    goal="Outnumber your rivals in the richest zones.",
    minutes=(8, 12),
    score_unit="pts",
    tie_break="The tie went to the player with more tokens",
    basics=(
        Basic(
            "red_planet/company.jpg",
            "Pick a character",
            "Each round everyone picks one in secret. They act in a countdown from 9 to 1, so "
            "a number is timing, not strength. Spent characters return after round 5.",
        ),
        Basic(
            "red_planet/cover.jpg",
            "Board the rockets",
            "Each rocket is bound for one zone. A full one lifts off at once and is safe. The "
            "rest can be blown up or rerouted until they leave at the round’s end.",
        ),
        Basic(
            "red_planet/event-splendid-isolation.jpg",
            "Outnumber rivals",
            "After rounds 5, 8 and 10, each zone pays 1, 2, then 3 tokens to whoever has the "
            "most astronauts there. A tie splits them, rounded down.",
        ),
        Basic(
            "red_planet/event-full-assay.jpg",
            "Score the most",
            "Ice is worth 1, celerium 2 and sylvanite 3. Add your secret cards, and 9 for the "
            "most ice. If you own the box: its characters, launches and values differ from these.",
        ),
    ),
    table=RedPlanetTable,
    course=COURSE,
    unlogged={
        "research": "Drew event cards.",
        "pick": "Picked an astronaut to swap.",
        "skip": "Left the power unused.",
    },
    skin=SKIN,
)
