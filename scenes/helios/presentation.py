"""What the menus and the shared table need to know about Helios Expanse."""

from rules.core.language import N_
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
    tagline=N_("Programme your ship five cards at a time, then watch the plans collide."),
    goal=N_("Settle the most planets and sectors."),
    minutes=(6, 9),
    score_unit=N_("VP"),
    tie_break=N_("The tie went to the stronger Military"),
    intro=(
        IntroPanel(
            "helios/card-back.jpg",
            N_("Stack five cards"),
            N_("Take turns to add a card to one shared stack. After five each, it runs in order."),
        ),
        IntroPanel(
            "helios/card-terraform.jpg",
            N_("Fly, then Terraform"),
            N_("Stack a flight, and after it a Terraform, to settle the planet that you reach."),
        ),
        IntroPanel(
            "helios/card-invasion.jpg",
            N_("Grow, and fight"),
            N_("Training and Research strengthen your cards. Blast ships, and invade colonies."),
        ),
        IntroPanel(
            "helios/cover.jpg",
            N_("Spread out to win"),
            N_("After five rounds, each colony scores 1, and so does each sector that you are in."),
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
