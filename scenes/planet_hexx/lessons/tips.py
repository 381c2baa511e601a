"""One line for each mechanism, the first time that it comes up."""

from rules.core.language import N_
from rules.planet_hexx import events, reach
from rules.planet_hexx.actions import RESCUE, Verb
from rules.planet_hexx.card_text import LABELS
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.dilemmas import Choose
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.hand import DiscardHexes
from rules.planet_hexx.pack import EDGES, ORANGE, UPLOAD_COST, Icon
from rules.planet_hexx.setup import ChooseSide
from rules.planet_hexx.state import COLONY_CUBES, HAND, LAST_ROUND, RELIEF_DATA
from rules.planet_hexx.surprises import Window
from rules.planet_hexx.turns import Act
from scenes.core.course import Tip
from scenes.core.triggers import When, asked, offers, on
from scenes.planet_hexx.lessons import topics


def _fired(icon: Icon) -> When:
    return on(events.Triggered, lambda event: event.icon is icon)


def _icon_tip(icon: Icon, text: str) -> Tip:
    return Tip(N_("{icon} text").fill(icon=LABELS[icon]), text, _fired(icon), topics.ICONS)


def _has_left_a_planet(view: HexxView) -> bool:
    ship = view.state.players[view.seat].ship
    return any(planet != ship for planet in reach.closed_planets(view.state, view.seat))


def _ending_turn(view: HexxView) -> bool:
    return isinstance(view.step, DiscardHexes) and view.step.cause is None


def _own_surprise(view: HexxView) -> bool:
    return view.seat == view.state.active and offers(view, Verb.SURPRISE)


_TAUGHT = (
    Tip(
        N_("Three actions"),
        N_("Place, move, upload, refresh or play an event: any **three**, with repeats."),
        asked(Act),
        topics.TURN,
    ),
    Tip(
        N_("Landing"),
        N_("Entering a planet **lands** you, and the rest of the roll is lost."),
        asked(Steer),
        topics.FLYING,
    ),
    Tip(
        N_("Closed planets"),
        N_("A **lock** marks a planet closed to you, such as one that you have just visited."),
        asked(Steer, _has_left_a_planet),
        topics.FLYING,
    ),
    Tip(
        N_("Barriers"),
        N_("No ship crosses a **striped edge**, whichever hex it is printed on."),
        on(events.Placed, lambda e: e.card.barriers and not e.card.has_gate),
        topics.FLYING,
    ),
    Tip(
        N_("You can upload"),
        N_("Choose a hex with a **tick** and press Upload. Most cost {upload_cost} data.").fill(
            upload_cost=UPLOAD_COST
        ),
        asked(Act, lambda view: offers(view, Verb.UPLOAD)),
        topics.UPLOADING,
    ),
    Tip(
        N_("Events"),
        N_("An Alien, Dilemma or Object does what it says once, and is discarded."),
        on(events.Played, lambda e: not e.card.surprise),
        topics.EVENTS,
    ),
    Tip(
        N_("Surprise!"),
        N_("In each rival’s turn a player may spring **one** surprise, for no action."),
        on(events.Surprised),
        topics.SURPRISES,
    ),
    _icon_tip(
        Icon.STOP, N_("A **red square** marks text that applies when a Move ends on the hex.")
    ),
    Tip(
        N_("One to go"),
        N_("The sixth upload ends the game **at once**: nobody gets a last turn."),
        on(events.Uploaded, lambda e: e.count == EDGES - 1),
        topics.GOAL,
    ),
)

_SKIPPED = (
    Tip(
        N_("Two missions"),
        N_("Each side needs one hex of every type, and a **second** of one type."),
        asked(ChooseSide),
        topics.GOAL,
    ),
    _icon_tip(
        Icon.ENTRY, N_("A **down arrow** marks text that applies only when the hex is placed.")
    ),
    _icon_tip(
        Icon.THROUGH, N_("**Orange arrows** mark text for a ship that flies through the hex.")
    ),
    _icon_tip(
        Icon.START, N_("A **green triangle** marks text that applies as an action starts there.")
    ),
    _icon_tip(
        Icon.COLLECT, N_("A **blue cube** marks text that applies when data is collected there.")
    ),
    Tip(
        N_("Upload text"),
        N_("An **up arrow** marks the only text that counts when a hex is uploaded."),
        _fired(Icon.UPLOAD),
        topics.UPLOADING,
    ),
    Tip(
        N_("An empty planet"),
        N_("No cubes means **no data**, and no Collect text either."),
        on(events.Landed, lambda e: e.empty),
        topics.DATA,
    ),
    Tip(
        N_("Orange cubes"),
        N_("An orange cube is **{orange} data**, and can be spent 1 at a time.").fill(
            orange=ORANGE
        ),
        on(events.Placed, lambda e: e.card.orange),
        topics.DATA,
    ),
    Tip(
        N_("A walled planet"),
        N_("It has **its own way in**, for a toll or a high roll. Leaving is free."),
        on(events.Placed, lambda e: e.card.has_gate),
        topics.FLYING,
    ),
    Tip(
        N_("A fussy planet"),
        N_("It admits only ships whose **last landing** was on a planet that it names."),
        on(events.Placed, lambda e: e.card.lands_after),
        topics.FLYING,
    ),
    Tip(
        N_("A sociable planet"),
        N_("Its own text lets this planet go **next to other planets**."),
        on(events.Placed, lambda e: e.card.touches_planets),
        topics.PLACING,
    ),
    Tip(
        N_("Hexes can move"),
        N_("A moved hex **carries** its ships and cubes, and its Entry text does not fire again."),
        on(events.Shifted),
        topics.PLACING,
    ),
    Tip(
        N_("Whisked away"),
        N_("A ship that jumps **collects nothing**, and sets off no text where it arrives."),
        on(events.Jumped, lambda e: not e.rescue),
        topics.FLYING,
    ),
    Tip(
        N_("Extra actions"),
        N_("Each hex grants its extra actions only **once a turn**."),
        on(events.ActionsChanged, lambda e: e.change > 0),
        topics.TURN,
    ),
    Tip(
        N_("Your own surprise"),
        N_("In your own turn a surprise costs **an action**. You may let it pass."),
        asked(Window, _own_surprise),
        topics.SURPRISES,
    ),
    Tip(
        N_("One or the other"),
        N_("You must take **one** of the two options, even one that would do nothing."),
        asked(Choose),
        topics.EVENTS,
    ),
    Tip(
        N_("Too many hexes"),
        N_("You end each turn with **{hand} hexes**. Keep those with a tick.").fill(hand=HAND),
        asked(DiscardHexes, _ending_turn),
        topics.TURN,
    ),
    Tip(
        N_("The discards"),
        N_("They lie **face up**: press the pile to look through them."),
        on(events.Salvaged),
        topics.EVENTS,
    ),
    Tip(
        N_("Cut off"),
        N_("With no legal path to the base, you may spend a Move to **return** there."),
        asked(Act, lambda view: RESCUE in view.actions()),
        topics.HOUSE_RULES,
    ),
    Tip(
        N_("Relief supplies"),
        N_(
            "When a player can reach no data, the first colony is **refilled** to {colony_cubes}."
        ).fill(colony_cubes=COLONY_CUBES),
        on(events.Restocked, lambda e: e.relief),
        topics.HOUSE_RULES,
    ),
    Tip(
        N_("Emergency rations"),
        N_(
            "A ship that can reach neither data nor the first colony gets **{relief_data} data**."
        ).fill(relief_data=RELIEF_DATA),
        on(events.Gained, lambda e: e.relief),
        topics.HOUSE_RULES,
    ),
    Tip(
        N_("Time is short"),
        N_("After **round {last_round}** the most uploads win, and then the most data.").fill(
            last_round=LAST_ROUND
        ),
        on(events.RoundBegan, lambda e: e.round > LAST_ROUND - 5),
        topics.HOUSE_RULES,
    ),
)

TIPS = (*(tip._replace(taught=True) for tip in _TAUGHT), *_SKIPPED)
