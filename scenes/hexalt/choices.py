"""The viewer's decision: the tool and the marble in hand, and what a click on each hex does."""

from functools import cached_property

from rules.core.events import plural
from rules.hexalt import building, outlook, plans, turns, walking
from rules.hexalt.actions import END, PLACE, UNSINK, Action, Plan, Verb
from rules.hexalt.board import NOWHERE
from rules.hexalt.state import HexaltView
from rules.hexalt.table import REACTOR_HEIGHT, Phase
from scenes.table.parts import Attempt

_LIKELY = 0.25
"""A push that fewer rolls allow gets no sign on the board, only a line in the tip."""
_NOTHING_TO_BUILD = "No tile next to you can be raised yet. Go to the shore to lay new ones."


def at_risk(view: HexaltView) -> dict[int, int]:
    """The viewer's marbles that may well be pushed into the ocean, each with the rival who can."""
    table = view.table
    exposures = {cell: outlook.exposure(table, cell) for cell in table.marbles_of(view.seat)}
    return {cell: e.rival for cell, e in exposures.items() if e and e.odds >= _LIKELY}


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
        self.view, self.table, self._attempt = view, view.table, attempt
        self.legal = view.actions()
        self.verbs = {action.verb for action in self.legal}
        self.tool = Verb.LAUNCH if self.table.phase is Phase.LAUNCH else tool
        self.mine = self.table.marbles_of(view.seat)
        self.marble = marble if marble in self.mine else self._readiest()
        self.die = die
        """The range that the player has chosen for a launch, in place of the best one."""
        self.successor = self
        self._played: Plan = ()

    def following(self, view: HexaltView) -> "Choices":
        """The next decision. The hand stays on a marble while it can move, and building goes on."""
        if (view.seat, view.round) != (self.view.seat, self.view.round):
            return Choices(view, self._attempt)
        last, marble = self._played[-1] if self._played else END, self.marble
        if last == PLACE or (last.verb is Verb.SAIL and last.cell in view.table.marbles):
            marble = view.table.mover.boat
        elif last.verb in (Verb.WALK, Verb.PUSH, Verb.LAUNCH, Verb.EXALT):
            marble = last.cell
        elif marble not in view.table.marbles:  # Its step was undone.
            marble = min(set(view.table.marbles_of(view.seat)) - set(self.mine), default=None)
        if marble in view.table.marbles and walking.stuck_refusal(view.table, marble):
            marble = None
        builds = self.tool is Verb.BUILD and any(a.verb is Verb.BUILD for a in view.actions())
        return Choices(view, self._attempt, Verb.BUILD if builds else Verb.WALK, marble)

    @property
    def origin(self) -> int:
        """The hex of the piece in hand."""
        if self.tool is Verb.LAUNCH:
            return self.table.mover.reactor
        if self.tool is Verb.SAIL or self.marble is None:
            return self.table.mover.boat
        return self.marble

    @property
    def steering(self) -> bool:
        """Whether the next click moves the piece in hand."""
        return self.table.moves > 0 and self.tool in (Verb.WALK, Verb.SAIL)

    @cached_property
    def plans(self) -> dict[int, Plan]:
        """What a click on each glowing hex plays."""
        table = self.table
        if self.tool is Verb.SAIL:
            return plans.voyages(table)
        if self.tool is Verb.LAUNCH and self.die is None:
            return {cell: (launch,) for cell, launch in plans.landings(table).items()}
        if self.tool is not Verb.WALK:
            dice = () if self.die is None else (self.die,)
            return {a.cell: (a,) for a in self.legal if a.verb is self.tool and a.dice == dice}
        if self.marble is None:
            place: dict[int, Plan] = {self.origin: (PLACE,)} if PLACE in self.legal else {}
            return place | plans.arrivals(table) | self.pushes[self.origin]
        # From next to a rival a click pushes straight on, so that the player can pick the side.
        direct = [a for a in self.legal if a.verb is Verb.PUSH and a.origin == self.marble]
        pushes = self.pushes[self.marble] | {push.cell: (push,) for push in direct}
        return plans.journeys(table, self.marble) | pushes

    @cached_property
    def pushes(self) -> dict[int, dict[int, Plan]]:
        """Each marble's best push at each rival in reach. With none in play, one is placed."""
        table, boat = self.table, self.table.mover.boat
        if self.mine:
            return {marble: plans.best_pushes(table, marble) for marble in self.mine}
        if PLACE not in self.legal or boat in table.marbles:
            return {boat: {}}
        onward = plans.best_pushes(plans.after(table, (PLACE,)), boat)
        return {boat: {cell: (PLACE, *push) for cell, push in onward.items()}}

    @cached_property
    def knockouts(self) -> dict[int, set[int]]:
        """For each of one's marbles, the rivals that it could push into the ocean."""
        return {
            marble: {cell for cell, push in pushes.items() if self.eliminates(push)}
            for marble, pushes in self.pushes.items()
        }

    @cached_property
    def prizes(self) -> dict[int, int]:
        """The glory that a click on a rival's marble would win."""
        table = self.table
        blows = {cell: plan for cell, plan in self.plans.items() if cell in table.marbles}
        ends = {cell: plans.after(table, plan).mover.glory for cell, plan in blows.items()}
        return {cell: won for cell, end in ends.items() if (won := end - table.mover.glory)}

    @cached_property
    def at_risk(self) -> dict[int, int]:
        return at_risk(self.view)

    def eliminates(self, push: Plan) -> bool:
        rival = self.table.marbles[push[-1].cell].seat
        return plans.after(self.table, push).marbles_left(rival) < self.table.marbles_left(rival)

    def picks_up(self, cell: int) -> bool:
        """Whether a click on a hex takes up one's own marble or boat."""
        own = cell in self.mine or cell == self.table.mover.boat
        return own and cell not in self.plans and self.tool is not Verb.LAUNCH

    def click(self, cell: int) -> None:
        if plan := self.plans.get(cell):
            self.play(*plan)
        elif not self.picks_up(cell):
            self._attempt(refusal=self.refusal(cell))
        elif cell in self.mine:
            self.successor = Choices(self.view, self._attempt, Verb.WALK, cell)
        else:
            self.take_up(Verb.UNSINK if self.table.mover.sunk else Verb.SAIL)

    def take_up(self, tool: Verb) -> None:
        """Change tools. Placing and unsinking need no target, and so happen at once."""
        if reason := self.tool_refusal(tool):
            self._attempt(refusal=reason)
        elif tool in (Verb.PLACE, Verb.UNSINK):
            self.play(Action(tool))
        else:
            tool = Verb.WALK if tool is self.tool else tool
            self.successor = Choices(self.view, self._attempt, tool, self.marble)

    def aim_with(self, die: int | None) -> None:
        self.successor = Choices(self.view, self._attempt, die=None if die == self.die else die)

    def play(self, *plan: Action) -> None:
        self._played = plan
        self._attempt(*plan, warning=plans.warning(self.table, plan))

    def end_turn(self) -> None:
        self._attempt(END, warning=plans.warning(self.table, (END,)) or self._waste())

    def refusal(self, cell: int) -> str:
        """Why a hex does not glow."""
        if self.tool is Verb.LAUNCH:
            die = self.die or max(self.table.dice)
            return self.view.refusal(Action(Verb.LAUNCH, cell, dice=(die,)))
        if not self.table.moves:
            return self.view.refusal(PLACE)
        if self.tool is Verb.SAIL:
            return plans.voyage_refusal(self.table, cell)
        if self.tool is not Verb.WALK:
            return self.view.refusal(Action(self.tool, cell))
        if self.marble is not None:
            reason = plans.journey_refusal(self.table, self.marble, cell)
            return reason + " Another of your marbles can get there." * self._within_reach(cell)
        if PLACE not in self.legal:
            return self.view.refusal(PLACE)
        if self.table.mover.boat in self.table.marbles:
            return "Place a marble on your boat first."
        placed = plans.after(self.table, (PLACE,))
        return f"After placing a marble: {plans.journey_refusal(placed, placed.mover.boat, cell)}"

    def tool_refusal(self, tool: Verb) -> str | None:
        """Why a tool has no use now. The rules are asked about its likeliest hex."""
        table = self.table
        if tool in self.verbs or (tool is Verb.WALK and END in self.legal and table.moves):
            return None
        if tool in (Verb.PLACE, Verb.UNSINK):
            return self.view.refusal(PLACE if tool is Verb.PLACE else UNSINK)
        near = table.mover.boat if tool is Verb.SAIL or self.marble is None else self.marble

        def unlikeliness(cell: int) -> tuple[bool, bool, int]:
            if tool in (Verb.DOME, Verb.EXALT):
                return False, False, table.board.distance[near][cell]
            unfit = tool is Verb.REACTOR and table.heights[cell] != REACTOR_HEIGHT
            return unfit, cell == near or cell in table.marbles, table.board.distance[near][cell]

        reason = self.view.refusal(Action(tool, min(range(len(table.heights)), key=unlikeliness)))
        return _NOTHING_TO_BUILD if reason == building.UNSUPPORTED else reason

    def _within_reach(self, cell: int) -> bool:
        return any(
            cell in self.pushes[m] or cell in plans.journeys(self.table, m) for m in self.mine
        )

    def _waste(self) -> str | None:
        """What ending the turn now would throw away."""
        table = self.table
        if any(self.knockouts.values()):
            return "You could still push a rival into the ocean. End your turn anyway?"
        rolled = turns.moves_from(table.dice, reactor=table.mover.reactor != NOWHERE)
        if table.moves == rolled and len(self.legal) > 1:
            return f"You cannot keep your {plural(rolled, 'move')} for later. End your turn anyway?"
        return None

    def _readiest(self) -> int | None:
        """A marble that can move, if there is one."""
        movers = [a.origin for a in self.legal if a.verb in (Verb.WALK, Verb.PUSH)]
        return next(iter(movers or self.mine), None)
