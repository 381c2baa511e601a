"""How Helios Expanse presents itself."""

from scenes.helios.lessons.course import COURSE
from scenes.helios.starmap import BACKDROP
from scenes.helios.table import HeliosTable
from scenes.table.look import Basic, Look

HELIOS = Look(
    cover="helios/cover.jpg",
    backdrop=BACKDROP,
    tagline="Programme your ship five cards at a time, then watch the plans collide.",
    goal="Settle the most planets and sectors.",
    minutes=(7, 10),
    score_unit="VP",
    tie_break="The tie went to the stronger Military",
    basics=(
        Basic(
            "helios/card-back.jpg",
            "Stack five cards",
            "Take turns to add a card to one shared stack. Nothing happens yet. After five "
            "turns each, the stack runs in order. Once a round, Ruse hides a card and Recon "
            "draws three.",
        ),
        Basic(
            "helios/card-terraform.jpg",
            "Fly, then Terraform",
            "Maneuver, Deploy and Aggression fly your ship. Terraform settles the planet that "
            "it is on by then, so stack a flight first. The lowest Military plays first "
            "in the next round.",
        ),
        Basic(
            "helios/card-invasion.jpg",
            "Grow, and fight",
            "Training raises Military and Research raises Technology, which make your cards "
            "stronger. Blast damages a ship. Invasion takes a weaker colony next to yours, or, "
            "kept in hand, lets your own retreat.",
        ),
        Basic(
            "helios/cover.jpg",
            "Spread out to win",
            "After five rounds, score 1 for each colony, 1 for each white-edged sector that you "
            "are in, and 1 for the best Technology. Damage costs points.",
        ),
    ),
    table=HeliosTable,
    course=COURSE,
    unlogged={"pass": "Passed up the chance."},
)
