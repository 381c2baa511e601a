"""What each press does at a HEXALT decision, given the selected tool and marble."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import NamedTuple

from rules.core.language import _, ngettext, shown
from rules.hexalt import exposure, plans, queries, scoring, turns, walking
from rules.hexalt.actions import END, PLACE, Action, Plan, Verb
from rules.hexalt.contract import HexaltView
from rules.hexalt.events import BountyScored
from rules.hexalt.state import Phase
from scenes.core.choices import Choices, Commands, Offer, Play, Select

WHOLE_SEA = "whole sea"
_ONE_HEX_TOOLS = Verb.REACTOR, Verb.DOME, Verb.EXALT


class Selection(NamedTuple):
    tool: Verb = Verb.WALK
    marble: int | None = None
    die: int | None = None
    """The die chosen as a launch's range. With None, the one that leaves more moves is used."""
    wide: bool = False
    """Whether the player has asked to see the whole sea."""


class HexaltChoices(Choices[HexaltView, Selection]):
    def __init__(
        self, view: HexaltView, commands: Commands, start: Selection, shown: Callable[[int], bool]
    ) -> None:
        """`shown` tells whether the camera has a hex in sight."""
        super().__init__(view, commands, start)
        self.state, self._shown = view.state, shown
        self.verbs = {action.verb for action in self.legal}
        self.mine = self.state.marbles_of(view.seat)
        self._plans: dict[Selection, dict[int, Plan]] = {}
        self._uses: dict[tuple[Verb, int | None], dict[int, Plan]] = {}
        if self.state.phase is Phase.LAUNCH:
            self.selection = start._replace(tool=Verb.LAUNCH)
        elif start.marble not in self.mine:
            movers = [a.origin for a in self.legal if a.verb in (Verb.WALK, Verb.PUSH)]
            self.selection = start._replace(marble=min(movers or self.mine, default=None))

    def offer(self, selection: Selection) -> Offer[Selection]:
        for cell, plan in self._hex_plans(selection).items():
            yield ("hex", cell), Play(plan)
        if not selection.wide:
            yield WHOLE_SEA, Select(selection._replace(wide=True))
        if selection.tool is Verb.LAUNCH:
            for index, die in enumerate(self.state.dice):
                yield ("die", index), Select(selection._replace(die=die))
            return
        yield END, Play((END,))
        tools = {tool: self._tool_press(tool, selection) for tool in self._usable_tools}
        yield from ((("tool", tool), press) for tool, press in tools.items())
        if selection.tool not in (Verb.WALK, Verb.SAIL):
            return  # A press on a piece was meant for the tool, so it must not put the tool down.
        for cell in self.mine:
            yield ("hex", cell), Select(Selection(marble=cell))
        if self.boat_tool in tools:
            yield ("hex", self.state.mover.boat), tools[self.boat_tool]

    def cancelled(self, selection: Selection) -> Selection:
        if selection.tool is Verb.LAUNCH:
            return selection._replace(die=None)
        return selection._replace(tool=Verb.WALK)

    def visible(self, selection: Selection, name: Hashable) -> bool:
        match name:
            case "hex", int(cell):
                return selection.wide or self._shown(cell)
        return name != WHOLE_SEA or not all(map(self._shown, self._hex_plans(selection)))

    def refusal(self, name: Hashable) -> str:
        match name:
            case "tool", Verb() as tool:
                return queries.verb_refusal(self.state, tool, self.selection.marble)
            case "hex", int(cell):
                return self._hex_refusal(cell)
        return ""

    def warning(self, plan: Plan) -> str | None:
        state = self.state
        if (danger := plans.warning(state, plan)) or plan != (END,):
            return danger
        if self.knockouts:
            return _("You could still push a rival into the ocean. End your turn anyway?")
        content = self.holds_stack and not self.could_land
        if turns.idle(state) and len(self.legal) > 1 and not content:
            return ngettext(
                "You cannot keep your {count} move for later. End your turn anyway?",
                "You cannot keep your {count} moves for later. End your turn anyway?",
                state.moves,
            ).format(count=state.moves)
        return None

    def carried_over(self, view: HexaltView) -> Selection:
        """The next decision's selection. It follows the marble, and keeps Build or Sail."""
        if (view.seat, view.round) != (self.view.seat, self.view.round):
            return Selection()
        state, last = view.state, self.played[-1] if self.played else END
        tool, marble, *_ = self.selection
        if last == PLACE or (last.verb is Verb.SAIL and last.cell in state.marbles):
            marble = state.mover.boat
        elif last.verb in (Verb.WALK, Verb.PUSH, Verb.LAUNCH, Verb.EXALT):
            marble = last.cell
        elif marble not in state.marbles:  # Its step was undone.
            marble = min(set(state.marbles_of(view.seat)) - set(self.mine), default=None)
        if marble in state.marbles and walking.stuck_refusal(state, marble):
            marble = None
        # Move sails a boat too, if the player's marble is aboard.
        sails = tool is Verb.SAIL and state.mover.boat not in state.marbles_of(view.seat)
        kept = (tool is Verb.BUILD or sails) and last != PLACE and state.moves
        return Selection(tool if kept else Verb.WALK, marble)

    # Facts for drawing.

    @property
    def plans(self) -> dict[int, Plan]:
        """What a press on each highlighted hex plays."""
        return self._hex_plans(self.selection)

    @property
    def origin(self) -> int:
        """The hex of the selected piece."""
        tool, marble, *_ = self.selection
        if tool is Verb.LAUNCH:
            return self.state.mover.reactor
        return self.state.mover.boat if tool is Verb.SAIL or marble is None else marble

    @property
    def steering(self) -> bool:
        """Whether the next press on a hex moves the selected piece."""
        return self.state.moves > 0 and self.selection.tool in (Verb.WALK, Verb.SAIL)

    @property
    def boat_tool(self) -> Verb:
        return Verb.UNSINK if self.state.mover.sunk else Verb.SAIL

    @cached_property
    def pushes(self) -> dict[int, dict[int, Plan]]:
        return plans.pushes_by_marble(self.state)

    @cached_property
    def knockouts(self) -> dict[int, Plan]:
        """For each rival that can be pushed into the ocean, the quickest way by any one marble."""
        found = (push for pushes in self.pushes.values() for push in pushes.values())
        fatal = [push for push in found if plans.eliminates(self.state, push)]
        return {push[-1].cell: push for push in sorted(fatal, key=len, reverse=True)}

    @cached_property
    def at_risk(self) -> dict[int, exposure.Exposure]:
        return exposure.at_risk(self.state, self.view.seat)

    @property
    def holds_stack(self) -> bool:
        """Whether one of the player's marbles is due to score for a stack."""
        earners = scoring.earners(self.state, self.view.seat)
        return any(self.state.heights[cell] > 1 for cell in earners)

    @cached_property
    def could_land(self) -> bool:
        """Whether a marble that is aboard or in reserve can reach land and add to the glory due."""
        state, boat = self.state, self.state.mover.boat
        if state.house.scorers == 1:
            return False
        ways = plans.journeys(state, boat) if boat in self.mine else plans.arrivals(state)
        return any(self.gain(way) > 0 for way in ways.values())

    @property
    def could_climb(self) -> bool:
        """Whether one step would put a marble on a stack that wins it more glory."""
        walks = (action for action in self.legal if action.verb is Verb.WALK)
        return any(self.state.heights[a.cell] > 1 and self.gain((a,)) > 0 for a in walks)

    def gain(self, plan: Plan) -> int:
        """How a plan changes the glory that the player is due at the start of each turn."""
        before, after, seat = self.state, plans.after(self.state, plan), self.view.seat
        return scoring.height_glory(after, seat) - scoring.height_glory(before, seat)

    def prize(self, cell: int) -> int:
        """The glory that a press on a highlighted hex would win."""
        plan = self.plans[cell]
        attacks = cell in self.state.marbles or cell != plan[-1].cell
        events = self.preview(plan) if attacks else ()
        return sum(event.glory for event in events if isinstance(event, BountyScored))

    def lays_tile(self, cell: int) -> bool:
        """Whether a press on a hex is an attempt to build there."""
        tool, marble, *_ = self.selection
        if tool is not Verb.WALK or marble is None:
            return tool is Verb.BUILD
        return self._is_offshore(marble, cell) and cell in self.state.board.neighbours[marble]

    def uses(self, tool: Verb, die: int | None = None) -> dict[int, Plan]:
        """What a press on each hex plays with any tool but Move, whichever marble is selected."""
        if (tool, die) not in self._uses:
            self._uses[tool, die] = plans.uses(self.state, self.legal, tool, die)
        return self._uses[tool, die]

    @cached_property
    def _sites(self) -> list[int]:
        return [action.cell for action in self.legal if action.verb is Verb.BUILD]

    @cached_property
    def _usable_tools(self) -> list[Verb]:
        tools = self.verbs | {Verb.WALK} if self.state.moves else set()
        if Verb.BUILD not in tools and self.uses(Verb.BUILD):
            tools.add(Verb.BUILD)
        return sorted(tools - {Verb.PUSH, Verb.END})

    def _tool_press(self, tool: Verb, selection: Selection) -> Play | Select[Selection]:
        """A tool that needs no hex, or has only one to choose from, is played at once."""
        if tool in (Verb.PLACE, Verb.UNSINK):
            return Play((Action(tool),))
        if tool in _ONE_HEX_TOOLS and len(uses := self.uses(tool)) == 1:
            return Play(next(iter(uses.values())))
        return Select(selection._replace(tool=tool))

    def _hex_plans(self, selection: Selection) -> dict[int, Plan]:
        if selection.tool is not Verb.WALK:
            return self.uses(selection.tool, selection.die)
        if selection not in self._plans:
            self._plans[selection] = self._moves(selection.marble)
        return self._plans[selection]

    def _moves(self, marble: int | None) -> dict[int, Plan]:
        """What a press on each hex plays with the Move tool."""
        state, boat = self.state, self.state.mover.boat
        if marble is None:
            place: dict[int, Plan] = {boat: (PLACE,)} if PLACE in self.legal else {}
            return place | plans.arrivals(state) | self.pushes[boat]
        ways = plans.journeys(state, marble)
        if state.heights[marble]:  # From the shore, a press on the water lays a tile.
            ways = {cell: way for cell, way in ways.items() if not state.is_open_water(cell)}
            beside = filter(state.is_open_water, state.board.neighbours[marble])
            ways |= {cell: (Action(Verb.BUILD, cell),) for cell in beside if cell in self._sites}
        # Next to a rival, a press pushes straight on, so that the player can choose the side.
        direct = {a.cell: (a,) for a in self.legal if a.verb is Verb.PUSH and a.origin == marble}
        ways |= self.pushes[marble] | self.knockouts | direct
        for cell in direct.keys() & self.knockouts.keys():
            if (knockout := self.knockouts[cell]) != direct[cell]:
                ways[state.board.beyond(knockout[-1].origin, cell)] = knockout
        return ways

    def _is_offshore(self, marble: int, cell: int) -> bool:
        return self.state.heights[marble] > 0 and self.state.is_open_water(cell)

    def _hex_refusal(self, cell: int) -> str:
        state, (tool, marble, die, _unused) = self.state, self.selection
        if tool is Verb.LAUNCH:
            return self.view.refusal(Action(tool, cell, dice=(die or max(state.dice),)))
        if not state.moves or (cell == state.mover.boat and self.steering):
            return self.refusal(("tool", self.boat_tool))
        if tool is Verb.SAIL:
            return plans.voyage_refusal(state, cell)
        if self.lays_tile(cell):
            return self.view.refusal(Action(Verb.BUILD, cell))
        if tool is not Verb.WALK:
            return self.view.refusal(Action(tool, cell))
        if marble is None:
            return plans.arrival_refusal(state, cell)
        if self._is_offshore(marble, cell):
            return self.view.refusal(Action(tool, cell, marble))
        others = any(cell in self.pushes[m] or cell in plans.journeys(state, m) for m in self.mine)
        reason = shown(plans.journey_refusal(state, marble, cell))
        return " ".join([reason, _("Another of your marbles can get there.")]) if others else reason
