"""The viewer's decision: the tool and the marble in hand, and what a click on each hex does."""

from functools import cached_property

from rules.core.events import plural
from rules.hexalt import building, glory, plans, turns, walking
from rules.hexalt.actions import END, PLACE, UNSINK, Action, Plan, Verb
from rules.hexalt.contract import HexaltView
from rules.hexalt.exposure import Exposure, exposure
from rules.hexalt.state import REACTOR_HEIGHT, Phase
from scenes.core.legacy import Attempt

_LIKELY = 0.25
"""A push that fewer rolls allow gets no sign on the board, only a line in the tip."""
_NOTHING_TO_BUILD = "No tile next to you can be raised yet. Go to the shore to lay new ones."


def at_risk(view: HexaltView) -> dict[int, Exposure]:
    """The viewer's marbles that may well be pushed into the ocean."""
    state = view.state
    exposures = {cell: exposure(state, cell) for cell in state.marbles_of(view.seat)}
    return {cell: e for cell, e in exposures.items() if e and e.odds >= _LIKELY}


class Choices:
    """What it offers never changes: another tool or marble makes a `successor`."""

    def __init__(
        self,
        view: HexaltView,
        attempt: Attempt,
        tool: Verb = Verb.WALK,
        marble: int | None = None,
        die: int | None = None,
    ) -> None:
        self.view, self.state, self._attempt = view, view.state, attempt
        self.legal = view.actions()
        self.verbs = {action.verb for action in self.legal}
        self.tool = Verb.LAUNCH if self.state.phase is Phase.LAUNCH else tool
        self.mine = self.state.marbles_of(view.seat)
        self.marble = marble if marble in self.mine else self._readiest()
        self.die = die
        """The range that the player has chosen for a launch, in place of the best one."""
        self.far_and_wide = False
        """The player has asked to see the launch's whole range."""
        self.successor = self
        self._played: Plan = ()

    def following(self, view: HexaltView) -> "Choices":
        """The next decision. The hand stays on a marble, and on Build until a stack is raised."""
        if (view.seat, view.round) != (self.view.seat, self.view.round):
            return Choices(view, self._attempt)
        last, marble = self._played[-1] if self._played else END, self.marble
        if last == PLACE or (last.verb is Verb.SAIL and last.cell in view.state.marbles):
            marble = view.state.mover.boat
        elif last.verb in (Verb.WALK, Verb.PUSH, Verb.LAUNCH, Verb.EXALT):
            marble = last.cell
        elif marble not in view.state.marbles:  # Its step was undone.
            marble = min(set(view.state.marbles_of(view.seat)) - set(self.mine), default=None)
        if marble in view.state.marbles and walking.stuck_refusal(view.state, marble):
            marble = None
        laid = last.verb is Verb.BUILD and view.state.heights[last.cell] == 1
        more = laid and any(action.verb is Verb.BUILD for action in view.actions())
        builds = self.tool is Verb.BUILD and more
        return Choices(view, self._attempt, Verb.BUILD if builds else Verb.WALK, marble)

    @property
    def origin(self) -> int:
        """The hex of the piece in hand."""
        if self.tool is Verb.LAUNCH:
            return self.state.mover.reactor
        if self.tool is Verb.SAIL or self.marble is None:
            return self.state.mover.boat
        return self.marble

    @property
    def steering(self) -> bool:
        """Whether the next click moves the piece in hand."""
        return self.state.moves > 0 and self.tool in (Verb.WALK, Verb.SAIL)

    @cached_property
    def far_aims(self) -> tuple[int, ...]:
        """The hexes out at sea that the next step may be to."""
        if self.tool is Verb.LAUNCH:
            return tuple(action.cell for action in self.legal if self.far_and_wide)
        boat = self.state.mover.boat
        afloat = self.steering and self.origin == boat
        builds = (action.cell for action in self.legal if action.verb is Verb.BUILD)
        return (*(self.state.board.neighbours[boat] if afloat else ()), *builds)

    @cached_property
    def plans(self) -> dict[int, Plan]:
        """What a click on each marked hex plays."""
        state = self.state
        if self.tool is Verb.SAIL:
            return plans.voyages(state)
        if self.tool is Verb.LAUNCH and self.die is None:
            return {cell: (launch,) for cell, launch in plans.landings(state).items()}
        if self.tool is not Verb.WALK:
            return self.uses(self.tool)
        if self.marble is None:
            place: dict[int, Plan] = {self.origin: (PLACE,)} if PLACE in self.legal else {}
            return place | plans.arrivals(state) | self.pushes[self.origin]
        ways = plans.journeys(state, self.marble)
        if state.heights[self.marble]:  # From the shore, a click on the water lays a tile.
            ways = {cell: way for cell, way in ways.items() if not self.is_open_water(cell)}
            ways |= {c: plan for c, plan in self.uses(Verb.BUILD).items() if self.lays_tile(c)}
        # From next to a rival a click pushes straight on, so that the player can pick the side.
        direct: dict[int, Plan] = {
            a.cell: (a,) for a in self.legal if a.verb is Verb.PUSH and a.origin == self.marble
        }
        ways |= self.pushes[self.marble] | self.knockouts | direct
        for cell in direct.keys() & self.knockouts.keys():
            if (knockout := self.knockouts[cell]) != direct[cell]:
                ways[state.board.beyond(knockout[-1].origin, cell)] = knockout
        return ways

    def uses(self, tool: Verb) -> dict[int, Plan]:
        """What a click on each hex plays, with a tool that is used on one hex at a time."""
        dice = () if self.die is None else (self.die,)
        uses: dict[int, Plan] = {
            a.cell: (a,) for a in self.legal if a.verb is tool and a.dice == dice
        }
        return uses | self._step_ups if tool is Verb.BUILD else uses

    def at_once(self, tool: Verb) -> Plan:
        """What a tool's button plays, if the tool needs no hex or has only one."""
        if tool in (Verb.PLACE, Verb.UNSINK):
            return (Action(tool),) * (tool in self.verbs)
        uses = self.uses(tool) if tool in (Verb.REACTOR, Verb.DOME, Verb.EXALT) else {}
        return next(iter(uses.values())) if len(uses) == 1 else ()

    @cached_property
    def _step_ups(self) -> dict[int, Plan]:
        return {cell: plan for cell in self.mine if (plan := plans.step_up(self.state, cell))}

    @cached_property
    def pushes(self) -> dict[int, dict[int, Plan]]:
        """Each marble's best push at each rival in reach. The empty boat stands for a new one."""
        state, boat = self.state, self.state.mover.boat
        pushes = {marble: plans.best_pushes(state, marble) for marble in self.mine}
        pushes.setdefault(boat, {})
        if PLACE in self.legal and boat not in state.marbles:
            onward = plans.best_pushes(plans.after(state, (PLACE,)), boat)
            pushes[boat] = {cell: (PLACE, *push) for cell, push in onward.items()}
        return pushes

    @cached_property
    def knockouts(self) -> dict[int, Plan]:
        """For each rival that can be pushed into the ocean, the quickest way by any one marble."""
        found = (push for pushes in self.pushes.values() for push in pushes.values())
        fatal = sorted(filter(self.eliminates, found), key=len, reverse=True)
        return {push[-1].cell: push for push in fatal}

    @cached_property
    def prizes(self) -> dict[int, int]:
        """The glory that a click on a hex would win."""
        state = self.state
        blows = {
            c: plan for c, plan in self.plans.items() if c in state.marbles or c != plan[-1].cell
        }
        ends = {cell: plans.after(state, plan).mover.glory for cell, plan in blows.items()}
        return {cell: won for cell, end in ends.items() if (won := end - state.mover.glory)}

    @cached_property
    def at_risk(self) -> dict[int, Exposure]:
        return at_risk(self.view)

    def eliminates(self, push: Plan) -> bool:
        rival = self.state.marbles[push[-1].cell].seat
        return plans.after(self.state, push).marbles_left(rival) < self.state.marbles_left(rival)

    def is_open_water(self, cell: int) -> bool:
        return not self.state.heights[cell] and self.state.boat_at(cell) is None

    def lays_tile(self, cell: int) -> bool:
        """Whether a click on a hex is an attempt to build there."""
        if self.tool is not Verb.WALK or self.marble is None:
            return self.tool is Verb.BUILD
        beside = cell in self.state.board.neighbours[self.marble]
        return beside and self.state.heights[self.marble] > 0 and self.is_open_water(cell)

    def picks_up(self, cell: int) -> bool:
        """Whether a click on a hex takes up one's own marble or boat."""
        own = cell in self.mine or cell == self.state.mover.boat
        return own and cell not in self.plans and self.tool is not Verb.LAUNCH

    def click(self, cell: int) -> None:
        if plan := self.plans.get(cell):
            self.play(*plan)
        elif not self.picks_up(cell):
            self._attempt(refusal=self.refusal(cell))
        elif cell in self.mine:
            self.successor = Choices(self.view, self._attempt, Verb.WALK, cell)
        else:
            self.take_up(Verb.UNSINK if self.state.mover.sunk else Verb.SAIL)

    def take_up(self, tool: Verb) -> None:
        if reason := self.tool_refusal(tool):
            self._attempt(refusal=reason)
        elif plan := self.at_once(tool):
            self.play(*plan)
        else:
            tool = Verb.WALK if tool is self.tool else tool
            self.successor = Choices(self.view, self._attempt, tool, self.marble)

    def aim_with(self, die: int | None) -> None:
        self.successor = Choices(self.view, self._attempt, die=None if die == self.die else die)
        self.successor.far_and_wide = self.far_and_wide

    def look_wide(self) -> None:
        self.successor = Choices(self.view, self._attempt, die=self.die)
        self.successor.far_and_wide = True

    def play(self, *plan: Action) -> None:
        self._played = plan
        self._attempt(*plan, warning=plans.warning(self.state, plan))

    def end_turn(self) -> None:
        self._attempt(END, warning=plans.warning(self.state, (END,)) or self._waste())

    def refusal(self, cell: int) -> str:
        """Why a hex has no plan."""
        if self.tool is Verb.LAUNCH:
            die = self.die or max(self.state.dice)
            return self.view.refusal(Action(Verb.LAUNCH, cell, dice=(die,)))
        if not self.state.moves:
            return self.view.refusal(PLACE)
        if self.tool is Verb.SAIL:
            return plans.voyage_refusal(self.state, cell)
        if self.tool is not Verb.WALK:
            return self.view.refusal(Action(self.tool, cell))
        if self.lays_tile(cell):
            return self.view.refusal(Action(Verb.BUILD, cell))
        if self.marble is not None and self.state.heights[self.marble] and self.is_open_water(cell):
            return self.view.refusal(Action(Verb.WALK, cell, self.marble))
        if self.marble is not None:
            reason = plans.journey_refusal(self.state, self.marble, cell)
            return reason + " Another of your marbles can get there." * self._within_reach(cell)
        if PLACE not in self.legal:
            return self.view.refusal(PLACE)
        if self.state.mover.boat in self.state.marbles:
            return "Place a marble on your boat first."
        placed = plans.after(self.state, (PLACE,))
        return f"After placing a marble: {plans.journey_refusal(placed, placed.mover.boat, cell)}"

    def tool_refusal(self, tool: Verb) -> str | None:
        """Why a tool has no use now. The rules are asked about its likeliest hex."""
        state = self.state
        if tool in self.verbs or (tool is Verb.WALK and END in self.legal and state.moves):
            return None
        if tool is Verb.BUILD and self._step_ups:
            return None
        if tool in (Verb.PLACE, Verb.UNSINK):
            return self.view.refusal(PLACE if tool is Verb.PLACE else UNSINK)
        near = state.mover.boat if tool is Verb.SAIL or self.marble is None else self.marble

        def unlikeliness(cell: int) -> tuple[bool, bool, int]:
            if tool in (Verb.DOME, Verb.EXALT):
                return False, False, state.board.distance[near][cell]
            unfit = tool is Verb.REACTOR and state.heights[cell] != REACTOR_HEIGHT
            return unfit, cell == near or cell in state.marbles, state.board.distance[near][cell]

        reason = self.view.refusal(Action(tool, min(range(len(state.heights)), key=unlikeliness)))
        return _NOTHING_TO_BUILD if reason == building.UNSUPPORTED else reason

    def _within_reach(self, cell: int) -> bool:
        return any(
            cell in self.pushes[m] or cell in plans.journeys(self.state, m) for m in self.mine
        )

    def _waste(self) -> str | None:
        """What ending the turn now would throw away."""
        state = self.state
        if self.knockouts:
            return "You could still push a rival into the ocean. End your turn anyway?"
        holding = glory.height_glory(state, state.turn)
        if turns.idle(state) and len(self.legal) > 1 and not holding:
            unspent = plural(state.moves, "move")
            return f"You cannot keep your {unspent} for later. End your turn anyway?"
        return None

    def _readiest(self) -> int | None:
        """A marble that can move, if there is one."""
        movers = [a.origin for a in self.legal if a.verb in (Verb.WALK, Verb.PUSH)]
        return next(iter(movers or self.mine), None)
