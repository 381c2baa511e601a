"""What the menus and the shared table need to know about Helios Expanse."""

from scenes.core.presentation import IntroPanel, Presentation
from scenes.helios.animations import animation
from scenes.helios.lessons.course import COURSE
from scenes.helios.log import HeliosLog
from scenes.helios.phone import phone_hand
from scenes.helios.reasons import reason
from scenes.helios.score_items import score_items
from scenes.helios.table import HeliosTable
from sprites.helios.backdrop import BACKDROP

HELIOS = Presentation(
    cover="helios/cover.jpg",
    backdrop=BACKDROP,
    tagline="Programme your ship five cards at a time, then watch the plans collide.",
    goal="Settle the most planets and sectors.",
    minutes=(6, 9),
    score_unit="VP",
    tie_break="The tie went to the stronger Military",
    intro=(
        IntroPanel(
            "helios/card-back.jpg",
            "Stack five cards",
            "Take turns to add a card to one shared stack. After five each, it runs in order.",
        ),
        IntroPanel(
            "helios/card-terraform.jpg",
            "Fly, then Terraform",
            "Stack a flight, and after it a Terraform, to settle the planet that you reach.",
        ),
        IntroPanel(
            "helios/card-invasion.jpg",
            "Grow, and fight",
            "Training and Research strengthen your cards. Blast ships, and invade colonies.",
        ),
        IntroPanel(
            "helios/cover.jpg",
            "Spread out to win",
            "After five rounds, each colony scores 1, and so does each sector that you are in.",
        ),
    ),
    table=HeliosTable,
    phone_hand=phone_hand,
    course=COURSE,
    log=HeliosLog,
    reason=reason,
    animation=animation,
    score_items=score_items,
)
