"""A tip for each mechanism, which is shown the first time that it comes up."""

from rules.core.events import Event
from rules.core.language import N_
from rules.hexalt import events as ev
from rules.hexalt import reactors
from rules.hexalt.actions import Verb
from rules.hexalt.contract import HexaltView
from rules.hexalt.events import Ground
from rules.hexalt.exposure import at_risk
from rules.hexalt.state import Phase
from scenes.core.course import Tip
from scenes.core.triggers import When, may, on
from scenes.hexalt.lessons.topics import Topic


def _pushed(*grounds: Ground) -> When:
    return on(ev.Pushed, lambda event: event.ground in grounds)


def _overheating(event: Event | None, view: HexaltView) -> object:
    return event is None and view.state.phase is Phase.MOVE and reactors.overheating(view.state)


def _ashore(view: HexaltView) -> bool:
    return any(view.state.heights[cell] for cell in view.state.marbles_of(view.seat))


def _exposed(event: Event | None, view: HexaltView) -> object:
    return event is None and at_risk(view.state, view.seat)


def _under_threat(event: Event | None, view: HexaltView) -> bool:
    return isinstance(event, ev.Primed) and event.seat != view.seat


_TAUGHT = (
    Tip(
        N_("Overheating"),
        N_("An ordinary marble that ends its turn on a reactor is lost. **Step off** first."),
        _overheating,
        Topic.REACTORS,
    ),
    Tip(
        N_("Your launch"),
        N_(
            "One die is the **range**. Land on a rival marble to crush it, or on a boat to sink it."
        ),
        may(Verb.LAUNCH),
        Topic.LAUNCH,
    ),
    Tip(
        N_("Going ashore"),
        N_(
            "**Place** a marble on your boat, sail to the island, and walk off. Each "
            "step is a move."
        ),
        may(Verb.PLACE, lambda view: not _ashore(view)),
        Topic.BOATS,
    ),
    Tip(
        N_("On the brink"),
        N_(
            "A rival could push the **marked** marble in. Go inland, or build over the water by it."
        ),
        _exposed,
        Topic.PUSHING,
    ),
    Tip(
        N_("Stacks"),
        N_("A tile with land on all six sides can be **raised**. A 2-stack can hold a reactor."),
        on(ev.Built, lambda event: event.height == 2),
        Topic.BUILDING,
    ),
    Tip(
        N_("Into the ocean"),
        N_("A marble **pushed** into the ocean is gone for good. Keep yours off the shore."),
        on(ev.Drowned),
        Topic.PUSHING,
    ),
    Tip(
        N_("The heights"),
        N_("As your turn starts, each of your marbles on land wins its **height** in glory."),
        lambda event, view: isinstance(event, ev.HeightScored) and view.state.house.scorers > 1,
        Topic.WINNING,
    ),
    Tip(
        N_("Uranium"),
        N_("A **1** puts uranium on the roller’s reactor, and only the other die gives moves."),
        on(ev.UraniumMade),
        Topic.REACTORS,
    ),
    Tip(
        N_("A dome"),
        N_("For 1 uranium, a marble **cannot be pushed or crushed** until its owner’s next turn."),
        on(ev.Domed),
        Topic.DOMES,
    ),
    Tip(
        N_("Exalting"),
        N_(
            "Three uranium **exalt** a marble. It cannot be pushed, and launches from your reactor."
        ),
        may(Verb.EXALT, _ashore),
        Topic.EXALTING,
    ),
    Tip(
        N_("A launch is coming"),
        N_("It can reach any **striped** tile, and boats. Move far away, or shelter under a dome."),
        _under_threat,
        Topic.LAUNCH,
    ),
    Tip(
        N_("A sunk boat"),
        N_("It cannot sail or take a marble until its owner spends a move to **unsink** it."),
        on(ev.BoatSunk),
        Topic.BOATS,
    ),
)

_UNTAUGHT = (
    Tip(
        N_("One push each"),
        N_(
            "A marble may push the same rival only **once a turn**. A second marble may "
            "push it again."
        ),
        _pushed(Ground.TILE, Ground.STACK),
        Topic.PUSHING,
    ),
    Tip(
        N_("Pushed aboard"),
        N_(
            "A marble on a boat cannot be pushed. But the boat’s owner can **place** one "
            "on top of it."
        ),
        _pushed(Ground.BOAT),
        Topic.BOATS,
    ),
    Tip(
        N_("Pushed onto a reactor"),
        N_(
            "It cannot be pushed there, but it **overheats** if its own turn ends before "
            "it steps off."
        ),
        _pushed(Ground.REACTOR),
        Topic.REACTORS,
    ),
    Tip(
        N_("Overboard"),
        N_("A boat holds one marble. Placing another **eliminates** whoever was aboard."),
        on(ev.Overboard),
        Topic.BOATS,
    ),
    Tip(
        N_("A 3-stack"),
        N_("No stack goes higher. It needs **2-stacks or better** on all six sides."),
        on(ev.Built, lambda event: event.height == 3),
        Topic.BUILDING,
    ),
    Tip(
        N_("No tiles left"),
        N_("The **supply** is shared, and it has run out. Nobody can build another tile."),
        lambda event, view: isinstance(event, ev.Built) and not view.state.supply,
        Topic.BUILDING,
    ),
    Tip(
        N_("A broken dome"),
        N_("A launch **breaks** a dome, but the marble under it lives."),
        on(ev.DomeBroken),
        Topic.DOMES,
    ),
    Tip(
        N_("A shattered tile"),
        N_("A launch destroys the **top tile** where it lands, and the marble is ordinary again."),
        on(ev.TileShattered),
        Topic.LAUNCH,
    ),
    Tip(
        N_("Back to the reserve"),
        N_("A launched marble with nothing to stand on is **not lost**. It can be placed again."),
        on(ev.Returned, lambda event: not isinstance(event, ev.Stranded)),
        Topic.LAUNCH,
    ),
    Tip(
        N_("Nowhere to land"),
        N_("With no hex in range to land on, the exalted marble **waits** for the next roll."),
        on(ev.LaunchHeld),
        Topic.LAUNCH,
    ),
    Tip(
        N_("Out of the game"),
        N_("A player with **no marble left** is out. The last player with one wins."),
        on(ev.KnockedOut),
        Topic.WINNING,
    ),
    Tip(
        N_("The last round"),
        N_("If nobody wins outright, the **highest score** wins when this round ends."),
        on(ev.LastRoundBegan),
        Topic.WINNING,
    ),
)

TIPS = (*(tip._replace(taught=True) for tip in _TAUGHT), *_UNTAUGHT)
