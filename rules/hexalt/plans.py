"""The plans that one click can play. Each is a shortest path, and fits in the moves left."""

from collections.abc import Iterable

from rules.core.language import _, ngettext
from rules.hexalt import boats, building, launch, moves, reactors, walking
from rules.hexalt.actions import END, PLACE, Action, Plan, Verb
from rules.hexalt.routes import Routes
from rules.hexalt.state import GameState, Phase


def journeys(state: GameState, origin: int, limit: int | None = None) -> dict[int, Plan]:
    """Where a marble can go on foot or in its own boat, within `limit` or else the moves left."""
    if walking.stuck_refusal(state, origin):
        return {}
    limit = state.moves if limit is None else limit
    routes = Routes(state, origin, limit, exalted=state.marbles[origin].exalted)
    return {cell: routes.to(cell) for cell in routes.cost if cell != origin}


def pushes(state: GameState, origin: int, limit: int | None = None) -> list[Plan]:
    """Each push that a marble can go and make, from each side, shortest first.

    The last step's `cell` is the rival's hex, and its `origin` the side that it is pushed from.
    """
    limit = state.moves if limit is None else limit
    found = []
    approaches = {origin: (), **journeys(state, origin, limit - 1)} if limit else {}
    for side, path in approaches.items():
        for cell in state.board.neighbours[side]:
            if cell in state.marbles and state.marbles[cell].seat != state.turn:
                push = Action(Verb.PUSH, cell, side)
                if not walking.push_refusal(after(state, path), push):
                    found.append((*path, push))
    return found


def best_pushes(state: GameState, origin: int) -> dict[int, Plan]:
    """For each rival marble within reach, a push that eliminates it, or else the shortest."""

    def merit(plan: Plan) -> tuple[int, int]:
        return -len(after(state, plan).marbles), -len(plan)

    return {plan[-1].cell: plan for plan in sorted(pushes(state, origin), key=merit)}


def pushes_by_marble(state: GameState) -> dict[int, dict[int, Plan]]:
    """The best pushes of each of the mover's marbles. An empty boat stands for a new marble."""
    found, boat = {m: best_pushes(state, m) for m in state.marbles_of(state.turn)}, state.mover.boat
    if boat in state.marbles or moves.refusal(state, PLACE):
        return found | {boat: found.get(boat, {})}
    onward = best_pushes(after(state, (PLACE,)), boat)
    return found | {boat: {cell: (PLACE, *push) for cell, push in onward.items()}}


def eliminates(state: GameState, push: Plan) -> bool:
    rival = state.marbles[push[-1].cell].seat
    return after(state, push).marbles_left(rival) < state.marbles_left(rival)


def uses(state: GameState, legal: Iterable[Action], verb: Verb, die: int | None) -> dict[int, Plan]:
    """A plan for each hex where a verb that needs no choice of marble can be used."""
    if verb is Verb.SAIL:
        return voyages(state)
    if verb is Verb.LAUNCH and die is None:
        return {cell: (action,) for cell, action in landings(state).items()}
    steps = sorted([a for a in legal if a.verb is verb and (die is None or die in a.dice)])
    mine = state.marbles_of(state.turn) if verb is Verb.BUILD else []
    return {a.cell: (a,) for a in steps} | {c: plan for c in mine if (plan := step_up(state, c))}


def voyages(state: GameState, limit: int | None = None) -> dict[int, Plan]:
    """Where the boat can sail, with whoever is aboard."""
    if boats.moored_refusal(state):
        return {}
    routes = Routes(state, state.mover.boat, state.moves if limit is None else limit)
    return {cell: routes.to(cell) for cell in routes.cost if state.is_open_water(cell)}


def arrivals(state: GameState) -> dict[int, Plan]:
    """Where a marble from the reserve can be placed and then go, if the boat is empty."""
    boat = state.mover.boat
    if boat in state.marbles or moves.refusal(state, PLACE):
        return {}
    onward = journeys(after(state, (PLACE,)), boat)
    return {boat: (PLACE,), **{cell: (PLACE, *path) for cell, path in onward.items()}}


def step_up(state: GameState, origin: int) -> Plan:
    """Step off a tile, raise it, and climb back. Empty if the marble cannot."""
    if not state.heights[origin] or building.too_low(state, origin):
        return ()
    for near in state.board.neighbours[origin]:
        off, back = Action(Verb.WALK, near, origin), Action(Verb.WALK, origin, near)
        if is_legal(state, plan := (off, Action(Verb.BUILD, origin), back)):
            return plan
    return ()


def landings(state: GameState) -> dict[int, Action]:
    """The launch to each hex in range, with the die that leaves the most moves."""
    legal = launch.launches(state) if state.phase is Phase.LAUNCH else []
    return {action.cell: action for action in reversed(legal)}


def after(state: GameState, plan: Plan) -> GameState:
    """A copy of the state after a legal plan."""
    state = state.copy()
    for action in plan:
        moves.play(state, action)
    return state


def is_legal(state: GameState, plan: Plan) -> bool:
    """Whether each step is legal after those before it, which may use up moves or tiles."""
    state = state.copy()
    for action in plan:
        if moves.refusal(state, action):
            return False
        moves.play(state, action)
    return True


def warning(state: GameState, plan: Plan) -> str | None:
    """A warning if a legal plan would throw away one of the player's own marbles."""
    for action in plan:
        aboard = state.marbles.get(state.mover.boat)
        if action == PLACE and aboard and aboard.seat == state.turn:
            return _("Your own marble is aboard. Placing another knocks it overboard for good.")
        if action == END:
            break
        state = after(state, (action,))
    doomed = reactors.overheating(state) if state.phase is Phase.MOVE else []
    last = plan[-1]
    if doomed and (
        last == END or not state.moves or (last.verb is Verb.DOME and last.cell in doomed)
    ):
        return ngettext(
            "Your turn would end on a reactor: you lose {count} marble.",
            "Your turn would end on a reactor: you lose {count} marbles.",
            len(doomed),
        ).format(count=len(doomed))
    return None


def journey_refusal(state: GameState, origin: int, cell: int) -> str:
    """Why a marble can neither reach a hex nor push the marble on it."""
    if reason := moves.refusal(state, END) or walking.stuck_refusal(state, origin):
        return reason
    far = len(state.heights)
    if cell in state.marbles and state.marbles[cell].seat != state.turn:
        if reason := walking.anchored_refusal(state, cell):
            return reason
        if ways := [plan for plan in pushes(state, origin, far) if plan[-1].cell == cell]:
            return _too_far(state, ways[0])
        if (origin, cell) in state.pushes:
            return walking.PUSHED_ALREADY
        if state.board.distance[origin][cell] == 1:
            return walking.push_refusal(state, Action(Verb.PUSH, cell, origin)) or ""
        return _("This marble cannot get to a side from which that one can be pushed.")
    if path := journeys(state, origin, far).get(cell):
        return _too_far(state, path)
    reason = walking.entry_refusal(state, state.marbles[origin], cell)
    return reason or _("Water or other marbles cut this marble off from there.")


def arrival_refusal(state: GameState, cell: int) -> str:
    """Why a marble from the reserve cannot get to a hex."""
    if reason := moves.refusal(state, PLACE):
        return reason
    if (boat := state.mover.boat) in state.marbles:
        return _("Place a marble on your boat first.")
    return _("After placing a marble: {reason}").format(
        reason=journey_refusal(after(state, (PLACE,)), boat, cell)
    )


def voyage_refusal(state: GameState, cell: int) -> str:
    """Why the boat cannot reach a hex."""
    if reason := moves.refusal(state, END) or boats.moored_refusal(state):
        return reason
    if path := voyages(state, len(state.heights)).get(cell):
        return _too_far(state, path)
    if state.is_open_water(cell):
        return _("Land or other boats cut your boat off from there.")
    return boats.sail_refusal(state, Action(Verb.SAIL, cell)) or ""


def _too_far(state: GameState, plan: Plan) -> str:
    count = len(plan)
    if not state.moves:
        return ngettext(
            "That takes {count} move, and you have none left.",
            "That takes {count} moves, and you have none left.",
            count,
        ).format(count=count)
    return ngettext(
        "That takes {count} move, and you have {moves} left.",
        "That takes {count} moves, and you have {moves} left.",
        count,
    ).format(count=count, moves=state.moves)
