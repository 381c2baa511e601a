"""Whole paths for one click. Each is a shortest one, and fits in the moves that are left."""

from rules.core.events import plural
from rules.hexalt import boats, building, launch, moves, reactors, walking
from rules.hexalt.actions import END, PLACE, Action, Plan, Verb
from rules.hexalt.routes import Routes
from rules.hexalt.table import Phase, Table


def journeys(table: Table, origin: int, limit: int | None = None) -> dict[int, Plan]:
    """Where a marble can go: on foot, and by boat once it is aboard its own.

    `limit` stands in for the moves that are left.
    """
    if walking.stuck_refusal(table, origin):
        return {}
    limit = table.moves if limit is None else limit
    routes = Routes(table, origin, limit, exalted=table.marbles[origin].exalted)
    return {cell: routes.to(cell) for cell in routes.cost if cell != origin}


def pushes(table: Table, origin: int, limit: int | None = None) -> list[Plan]:
    """Each push that a marble can go and make, from each side, shortest first.

    The last step's `cell` is the rival's hex, and its `origin` the side that it is pushed from.
    """
    limit = table.moves if limit is None else limit
    found = []
    approaches = {origin: (), **journeys(table, origin, limit - 1)} if limit else {}
    for side, path in approaches.items():
        for cell in table.board.neighbours[side]:
            if cell in table.marbles and table.marbles[cell].seat != table.turn:
                push = Action(Verb.PUSH, cell, side)
                if not walking.push_refusal(after(table, path), push):
                    found.append((*path, push))
    return found


def best_pushes(table: Table, origin: int) -> dict[int, Plan]:
    """For each rival marble within reach, a push that eliminates it, or else the shortest."""

    def merit(plan: Plan) -> tuple[int, int]:
        return -len(after(table, plan).marbles), -len(plan)

    return {plan[-1].cell: plan for plan in sorted(pushes(table, origin), key=merit)}


def voyages(table: Table, limit: int | None = None) -> dict[int, Plan]:
    """Where the boat can sail, with whoever is aboard."""
    if boats.moored_refusal(table):
        return {}
    limit = table.moves if limit is None else limit
    plans: dict[int, Plan] = {table.mover.boat: ()}
    queue = [table.mover.boat]
    for cell in queue:
        for near in table.board.neighbours[cell]:
            if near not in plans and len(plans[cell]) < limit and _open_water(table, near):
                plans[near] = (*plans[cell], Action(Verb.SAIL, near))
                queue.append(near)
    del plans[table.mover.boat]
    return plans


def arrivals(table: Table) -> dict[int, Plan]:
    """Where a marble from the reserve can go, if the boat is empty: placing it comes first."""
    boat = table.mover.boat
    if boat in table.marbles or moves.refusal(table, PLACE):
        return {}
    onward = journeys(after(table, (PLACE,)), boat)
    return {boat: (PLACE,), **{cell: (PLACE, *path) for cell, path in onward.items()}}


def step_up(table: Table, origin: int) -> Plan:
    """Step off a tile, raise it, and climb back. Empty if the marble cannot."""
    if not table.heights[origin] or building.too_low(table, origin):
        return ()
    for near in table.board.neighbours[origin]:
        off, back = Action(Verb.WALK, near, origin), Action(Verb.WALK, origin, near)
        if is_legal(table, plan := (off, Action(Verb.BUILD, origin), back)):
            return plan
    return ()


def landings(table: Table) -> dict[int, Action]:
    """The launch to each hex in range, with the die that leaves the most moves."""
    legal = launch.launches(table) if table.phase is Phase.LAUNCH else []
    return {action.cell: action for action in reversed(legal)}


def after(table: Table, plan: Plan) -> Table:
    """The table as a legal plan would leave it."""
    table = table.copy()
    for action in plan:
        moves.play(table, action)
    return table


def is_legal(table: Table, plan: Plan) -> bool:
    """Steps that are each legal may together run out the moves or the supply, or trap a boat."""
    table = table.copy()
    for action in plan:
        if moves.refusal(table, action):
            return False
        moves.play(table, action)
    return True


def warning(table: Table, plan: Plan) -> str | None:
    """What a player should be asked before a legal plan throws away a marble."""
    for action in plan:
        aboard = table.marbles.get(table.mover.boat)
        if action == PLACE and aboard and aboard.seat == table.turn:
            return "Your own marble is aboard. Placing another knocks it overboard for good."
        if action == END:
            break
        table = after(table, (action,))
    doomed = reactors.overheating(table) if table.phase is Phase.MOVE else []
    last = plan[-1]
    if doomed and (
        last == END or not table.moves or (last.verb is Verb.DOME and last.cell in doomed)
    ):
        return f"Your turn would end on a reactor: you lose {plural(len(doomed), 'marble')}."
    return None


def journey_refusal(table: Table, origin: int, cell: int) -> str:
    """Why a marble has no journey to a hex, nor a push at it."""
    if reason := moves.refusal(table, END) or walking.stuck_refusal(table, origin):
        return reason
    far = len(table.heights)
    if cell in table.marbles and table.marbles[cell].seat != table.turn:
        if reason := walking.anchored_refusal(table, cell):
            return reason
        if ways := [plan for plan in pushes(table, origin, far) if plan[-1].cell == cell]:
            return _too_far(table, ways[0])
        if (origin, cell) in table.pushes:
            return walking.PUSHED_ALREADY
        if table.board.distance[origin][cell] == 1:
            return walking.push_refusal(table, Action(Verb.PUSH, cell, origin)) or ""
        return "This marble cannot get to a side from which that one can be pushed."
    if path := journeys(table, origin, far).get(cell):
        return _too_far(table, path)
    reason = walking.entry_refusal(table, table.marbles[origin], cell)
    return reason or "Water or other marbles cut this marble off from there."


def voyage_refusal(table: Table, cell: int) -> str:
    """Why the boat has no voyage to a hex."""
    if reason := moves.refusal(table, END) or boats.moored_refusal(table):
        return reason
    if path := voyages(table, len(table.heights)).get(cell):
        return _too_far(table, path)
    if _open_water(table, cell):
        return "Land or other boats cut your boat off from there."
    return boats.sail_refusal(table, Action(Verb.SAIL, cell)) or ""


def _open_water(table: Table, cell: int) -> bool:
    return not table.heights[cell] and table.boat_at(cell) is None


def _too_far(table: Table, plan: Plan) -> str:
    return f"That takes {plural(len(plan), 'move')}, and you have {table.moves or 'none'} left."
