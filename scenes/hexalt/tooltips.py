"""The tooltip for a hex: what a click on it would do, or else what is there."""

from collections.abc import Iterator, Mapping

from engine.ui import theme
from engine.ui.hotspots import Tooltip
from rules.core.events import Event, Voice, plural
from rules.hexalt import events as ev
from rules.hexalt import plans, reactors, scoring, walking
from rules.hexalt.actions import Plan, Verb
from rules.hexalt.events import Ground
from rules.hexalt.exposure import exposure
from rules.hexalt.state import GameState
from scenes.hexalt import glory
from scenes.hexalt.choices import HexaltChoices
from scenes.hexalt.poses import Render
from sprites.shapes import Colour

Lines = Iterator[tuple[str, Colour]]

_OVERHEATS = "An ordinary marble that ends its turn there is lost."
_DESTINATIONS = {
    Ground.OCEAN: "into the ocean",
    Ground.BOAT: "onto a boat",
    Ground.REACTOR: "onto a reactor",
    Ground.TILE: "onto the next tile",
}
_TITLES = {
    Verb.PLACE: "Place a marble",
    Verb.WALK: "Move here",
    Verb.SAIL: "Sail here",
    Verb.PUSH: "Push",
    Verb.BUILD: "Build a tile",
    Verb.REACTOR: "Build your reactor",
    Verb.EXALT: "Exalt this marble",
    Verb.DOME: "Cover it with your dome",
}


def for_plan(
    render: Render, choices: HexaltChoices, plan: Plan, threats: Mapping[int, float]
) -> Tooltip:
    state, last = render.view.state, plan[-1]
    after = plans.after(state, plan)
    lines = [line for event in choices.preview(plan) for line in _outcome(event, render.voice)]
    if last.verb is Verb.LAUNCH:
        title = f"Launch with the {last.dice[0]}"
    else:
        action = _TITLES[last.verb]
        if len(plan) > 1 and plan[1].verb is Verb.BUILD:
            action = "Step off, build and climb back"
        elif len(plan) > 1 and plan[0].verb is Verb.PLACE:
            action = f"Place a marble and {action.lower()}"
        title = f"{action}: {plural(len(plan), 'move')}"
    doomed = last.verb is Verb.PUSH and last.cell in choices.knockouts
    if doomed and not plans.eliminates(state, plan):
        lines.append(("Choose the star instead, to push it into the ocean.", theme.GOOD))
    if change := choices.gain(plan):
        due = scoring.height_glory(after, state.turn)
        way, colour = ("rises", theme.GOOD) if change > 0 else ("falls", theme.WARNING)
        lines.append((f"Your glory each turn {way} from {due - change} to {due}.", colour))
    if last.cell in reactors.overheating(after):
        lines.append(("Step off before your turn ends, or it overheats.", theme.WARNING))
    if last.verb in (Verb.WALK, Verb.PUSH, Verb.SAIL):
        lines += _threat(threats, last.cell)
    concerned = choices.origin if last.verb is Verb.BUILD else last.cell
    if concerned in after.marbles_of(state.turn):
        lines += _exposure(after, render.voice, concerned)
    return Tooltip(title, lines, theme.GOLD)


def for_hex(
    render: Render, cell: int, choices: HexaltChoices | None, threats: Mapping[int, float]
) -> Tooltip | None:
    state, voice = render.view.state, render.voice
    things = list(_things(state, voice, cell))
    lines = [(note, theme.MUTED) for _, note in things if note]
    if choices and choices.lit(("hex", cell)):
        if cell != choices.selection.marble or choices.selection.tool is not Verb.WALK:
            for_boat = "unsink it" if state.mover.sunk else "sail"
            verb = "move it" if cell in choices.mine else for_boat
            lines.append((f"Choose it to {verb}.", theme.GOLD))
    elif choices and state.moves and cell in state.marbles and choices.selection.tool is Verb.WALK:
        lines = [
            (choices.refusal(("hex", cell)), theme.WARNING)
        ]  # It says all that the notes would.
    elif choices and (
        choices.selection.tool is not Verb.WALK or (state.moves and choices.lays_tile(cell))
    ):
        lines.append((choices.refusal(("hex", cell)), theme.WARNING))
    lines += _threat(threats, cell)
    if choices and cell in choices.mine:
        lines += _exposure(state, voice, cell)
    # During an animation, a bare hex has no tooltip that could cover it.
    bare = len(things) == 1 and state.boat_at(cell) is state.reactor_at(cell) is None
    return None if bare and render.event else Tooltip(things[0][0], lines)


def _threat(threats: Mapping[int, float], cell: int) -> Lines:
    if odds := threats.get(cell):
        yield f"A rival’s launch can land here: {odds:.0%} of rolls reach it.", theme.WARNING


def _exposure(state: GameState, voice: Voice, cell: int) -> Lines:
    if exposed := exposure(state, cell):
        rival, how = voice.who(exposed.rival), ", with two marbles," * exposed.relay
        rolls = "any roll" if exposed.odds > 0.99 else f"{exposed.odds:.0%} of rolls"
        yield f"{rival}{how} can push your marble into the ocean on {rolls}.", theme.WARNING


def _outcome(event: Event, voice: Voice) -> Lines:
    whose = voice.whose(event.seat, first=True) if event.seat >= 0 else ""
    match event:
        case ev.Pushed(victim=victim, ground=ground, height=height):
            where = _DESTINATIONS.get(ground, f"onto a {height}-stack")
            yield f"{voice.whose(victim, first=True)} marble goes {where}.", theme.TEXT
        case ev.Eliminated() if not isinstance(event, ev.Drowned):
            yield f"{whose} marble is eliminated.", theme.TEXT
        case ev.BountyScored(glory=won):
            yield f"+{won} glory", theme.GOLD
        case ev.Built(height=height) if height > 1:
            yield f"It makes a {height}-stack.", theme.TEXT
        case ev.ReactorBuilt():
            yield "It can never be moved. Each roll with a 1 puts uranium on it.", theme.MUTED
        case ev.UraniumCollected(count=count):
            yield f"You collect {count} uranium.", theme.GOOD
        case ev.Exalted():
            yield "It cannot be pushed and never overheats.", theme.MUTED
        case ev.Domed():
            yield "It stays put, safe from pushes and launches, until your next turn.", theme.MUTED
        case ev.Primed():
            yield "It stays there, ready to launch.", theme.GOLD
        case ev.Launched(moves=moves):
            yield f"You then have {plural(moves, 'move')}.", theme.MUTED
        case ev.DomeBroken():
            yield f"{whose} dome breaks, and the marble under it lives.", theme.TEXT
        case ev.TileShattered():
            yield "The top tile shatters.", theme.TEXT
        case ev.BoatSunk():
            yield f"{whose} boat sinks.", theme.TEXT
        case ev.Returned():
            yield f"{whose} marble goes back to the reserve.", theme.MUTED
        case ev.KnockedOut(seat):
            yield f"That puts {voice.whom(seat)} out of the game.", theme.GOLD
        case ev.GameEnded(seat):
            yield f"That wins the game for {voice.whom(seat)}!", theme.GOLD


def _things(state: GameState, voice: Voice, cell: int) -> Iterator[tuple[str, str]]:
    """A name and a note for each thing on a hex, from the top down."""
    if marble := state.marbles.get(cell):
        name = f"{voice.whose(marble.seat, first=True)} {'exalted ' * marble.exalted}marble"
        if marble.domed:
            yield name, "Under its dome it cannot be pushed or crushed."
        elif marble.exalted:
            yield name, "It cannot be pushed. From its own reactor it launches."
        else:
            pushable = not walking.anchored_refusal(state, cell)
            yield name, "It can be pushed, or crushed by a launch." * pushable
    if (seat := state.boat_at(cell)) is not None:
        sunk = state.players[seat].sunk
        note = "Sunk: raising it takes a move." if sunk else "A marble aboard cannot be pushed."
        yield f"{voice.whose(seat, first=True)} boat", note
    elif (seat := state.reactor_at(cell)) is not None:
        note = f"Uranium on the reactor: {state.players[seat].waiting}."
        yield f"{voice.whose(seat, first=True)} reactor", f"{note} {_OVERHEATS}"
    elif height := state.heights[cell]:
        note = glory.worth(state.house, height)
        if not all(state.heights[near] for near in state.board.neighbours[cell]):
            note = f"{note} It is on the shore, where a push can end in the ocean.".lstrip()
        yield f"A {glory.ground_name(height)}", note
    elif cell in state.board.rim:
        yield "The rim", "It stays ocean, so that boats can sail round."
    else:
        yield "Ocean", "A marble pushed in is eliminated."
