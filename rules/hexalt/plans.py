"""Whole paths for one click. Each is a shortest one, and fits in the moves that are left."""

from rules.core.events import plural
from rules.hexalt import boats, building, launch, moves, reactors, walking
from rules.hexalt.actions import END, PLACE, Action, Plan, Verb
from rules.hexalt.routes import Routes
from rules.hexalt.state import GameState, Phase


def journeys(state: GameState, origin: int, limit: int | None = None) -> dict[int, Plan]:
    """Where a marble can go: on foot, and by boat once it is aboard its own.

    `limit` stands in for the moves that are left.
    """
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


def voyages(state: GameState, limit: int | None = None) -> dict[int, Plan]:
    """Where the boat can sail, with whoever is aboard."""
    if boats.moored_refusal(state):
        return {}
    limit = state.moves if limit is None else limit
    plans: dict[int, Plan] = {state.mover.boat: ()}
    queue = [state.mover.boat]
    for cell in queue:
        for near in state.board.neighbours[cell]:
            if near not in plans and len(plans[cell]) < limit and _open_water(state, near):
                plans[near] = (*plans[cell], Action(Verb.SAIL, near))
                queue.append(near)
    del plans[state.mover.boat]
    return plans


def arrivals(state: GameState) -> dict[int, Plan]:
    """Where a marble from the reserve can go, if the boat is empty: placing it comes first."""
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
    """The table as a legal plan would leave it."""
    state = state.copy()
    for action in plan:
        moves.play(state, action)
    return state


def is_legal(state: GameState, plan: Plan) -> bool:
    """Steps that are each legal may together run out the moves or the supply, or trap a boat."""
    state = state.copy()
    for action in plan:
        if moves.refusal(state, action):
            return False
        moves.play(state, action)
    return True


def warning(state: GameState, plan: Plan) -> str | None:
    """What a player should be asked before a legal plan throws away a marble."""
    for action in plan:
        aboard = state.marbles.get(state.mover.boat)
        if action == PLACE and aboard and aboard.seat == state.turn:
            return "Your own marble is aboard. Placing another knocks it overboard for good."
        if action == END:
            break
        state = after(state, (action,))
    doomed = reactors.overheating(state) if state.phase is Phase.MOVE else []
    last = plan[-1]
    if doomed and (
        last == END or not state.moves or (last.verb is Verb.DOME and last.cell in doomed)
    ):
        return f"Your turn would end on a reactor: you lose {plural(len(doomed), 'marble')}."
    return None


def journey_refusal(state: GameState, origin: int, cell: int) -> str:
    """Why a marble has no journey to a hex, nor a push at it."""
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
        return "This marble cannot get to a side from which that one can be pushed."
    if path := journeys(state, origin, far).get(cell):
        return _too_far(state, path)
    reason = walking.entry_refusal(state, state.marbles[origin], cell)
    return reason or "Water or other marbles cut this marble off from there."


def voyage_refusal(state: GameState, cell: int) -> str:
    """Why the boat has no voyage to a hex."""
    if reason := moves.refusal(state, END) or boats.moored_refusal(state):
        return reason
    if path := voyages(state, len(state.heights)).get(cell):
        return _too_far(state, path)
    if _open_water(state, cell):
        return "Land or other boats cut your boat off from there."
    return boats.sail_refusal(state, Action(Verb.SAIL, cell)) or ""


def _open_water(state: GameState, cell: int) -> bool:
    return not state.heights[cell] and state.boat_at(cell) is None


def _too_far(state: GameState, plan: Plan) -> str:
    return f"That takes {plural(len(plan), 'move')}, and you have {state.moves or 'none'} left."
