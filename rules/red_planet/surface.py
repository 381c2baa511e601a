"""The effects that act on astronauts who have landed."""

from collections.abc import Sequence

from rules.core.events import NOBODY, Events
from rules.core.language import N_, _
from rules.red_planet.actions import Action, Verb, grid
from rules.red_planet.board import MARS, PHOBOS, ZONES
from rules.red_planet.events import Dropped, Moved, Reinforced, Shot, Swapped
from rules.red_planet.parts import Part, RepeatedPart
from rules.red_planet.production import Mine, TurnUp, arrive
from rules.red_planet.state import GameState

_NOT_THERE = N_("You have no astronaut there.")
_NOT_THEIRS = N_("That player has no astronaut there.")
_NO_PHOBOS_SWAP = N_("A swap cannot reach Phobos.")
_MOVES, _PICKS, _SWAPS, _SHOTS = map(grid, (Verb.MOVE, Verb.PICK, Verb.SWAP, Verb.SHOOT))
_DROPS = grid(Verb.DROP)


class Moving(RepeatedPart):
    verb = Verb.MOVE
    restriction = N_("For now you may only move an astronaut, or skip that.")
    waste = N_("You will give up this chance to move an astronaut.")
    doing = N_("{name} is exploring")
    question = N_("Move an astronaut to the next zone")

    @property
    def tired(self) -> tuple[int, ...]:
        """The zone of each astronaut that may not move again."""
        return self.done

    def options(self, state: GameState) -> list[Action]:
        tired = self.tired
        return [
            _MOVES[origin][zone]
            for origin in MARS
            if state.astronauts[origin][self.seat] > tired.count(origin)
            for zone in state.board.neighbours[origin]
        ]

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        _, origin, zone = action
        state.add(origin, self.seat, -1)
        state.add(zone, self.seat)
        state.emit(events, Moved, self.seat, origin, zone)
        self.repeat(state, zone)
        arrive(state, [zone])

    def why_illegal(self, state: GameState, action: Action) -> str:
        _unused, origin, zone = action
        if PHOBOS in (origin, zone):
            return _("Phobos touches no zone: nobody can walk to it or from it.")
        if origin not in MARS or not state.astronauts[origin][self.seat]:
            return _NOT_THERE
        if state.astronauts[origin][self.seat] == self.tired.count(origin):
            return _("Each astronaut takes only one step.")
        return _("An astronaut can only step to a zone that touches its own.")


class Roaming(Moving):
    @property
    def tired(self) -> tuple[int, ...]:
        return ()


class Dropping(RepeatedPart):
    verb = Verb.DROP
    restriction = N_("For now you may only bring an astronaut down from Phobos, or skip that.")
    waste = N_("You will give up this chance to bring an astronaut down from Phobos.")
    doing = N_("{name} is coming down from Phobos")
    question = N_("Bring an astronaut down from Phobos to any zone")

    def options(self, state: GameState) -> list[Action]:
        return [_DROPS[zone][0] for zone in MARS] if state.astronauts[PHOBOS][self.seat] else []

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        state.add(PHOBOS, self.seat, -1)
        state.add(action.target, self.seat)
        state.emit(events, Dropped, self.seat, action.target)
        self.repeat(state, action.target)
        arrive(state, [action.target])

    def why_illegal(self, state: GameState, action: Action) -> str:
        return _("Choose a zone of Mars.")


class Picking(Part):
    """The first half of a swap."""

    verb = Verb.PICK
    restriction = N_("For now you may only swap two astronauts, or skip that.")
    waste = N_("You will give up this chance to swap two astronauts.")
    doing = N_("{name} is arranging a swap")
    question = N_("Choose two astronauts to swap")

    def options(self, state: GameState) -> list[Action]:
        parties = _parties(state)
        zones, owners = [zone for zone, _ in parties], [owner for _, owner in parties]
        # A party needs a partner that is in another zone and of another colour.
        return [
            _PICKS[zone][owner]
            for zone, owner in parties
            if zones.count(zone) + owners.count(owner) <= len(parties)
        ]

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        state.then(Swapping(self.seat, action.target, action.other))

    def why_illegal(self, state: GameState, action: Action) -> str:
        if action.target == PHOBOS:
            return _NO_PHOBOS_SWAP
        if (action.target, action.other) not in _parties(state):
            return _NOT_THEIRS
        return _("No other zone of Mars has an astronaut of another colour.")


class Swapping(Part):
    zone: int
    owner: int

    verb = Verb.SWAP
    restriction = N_("For now you may only finish the swap, or skip that.")
    waste = N_("You will give up this chance to finish the swap.")
    doing = Picking.doing

    def options(self, state: GameState) -> list[Action]:
        return [_SWAPS[zone][owner] for zone, owner in partners(state, self.zone, self.owner)]

    def ask(self, state: GameState) -> str:
        return _("Choose who changes places with the astronaut {zone:phobos?on|in} {zone}").format(
            zone=state.board.zones[self.zone]
        )

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        _, zone, owner = action
        state.add(self.zone, self.owner, -1)
        state.add(zone, self.owner)
        state.add(zone, owner, -1)
        state.add(self.zone, owner)
        state.emit(events, Swapped, self.seat, self.zone, self.owner, zone, owner)

    def why_illegal(self, state: GameState, action: Action) -> str:
        if action.target == PHOBOS:
            return _NO_PHOBOS_SWAP
        if action.target == self.zone:
            return _("The two astronauts must be in different zones.")
        if action.other == self.owner:
            return _("The two astronauts must be of different colours.")
        return _NOT_THEIRS


def partners(state: GameState, zone: int, owner: int) -> list[tuple[int, int]]:
    """Each (zone, owner) that an astronaut could be swapped with."""
    return [(z, o) for z, o in _parties(state) if z != zone and o != owner]


def _parties(state: GameState) -> list[tuple[int, int]]:
    """Each (zone, owner) on Mars with at least one astronaut."""
    return [(z, owner) for z in MARS for owner, count in enumerate(state.astronauts[z]) if count]


class Shooting(Part):
    outer: bool = False
    """Whether the central zones are out of reach."""

    verb = Verb.SHOOT
    restriction = N_("For now you may only destroy an astronaut, or skip that.")
    waste = N_("You will give up this chance to destroy an astronaut.")
    doing = N_("{name} is choosing a victim")
    question = N_("Choose a rival astronaut to destroy")

    def options(self, state: GameState) -> list[Action]:
        return [
            _SHOTS[zone][victim]
            for zone in self._reach(state)
            for victim, count in enumerate(state.astronauts[zone])
            if count and victim != self.seat
        ]

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        _, zone, victim = action
        state.add(zone, victim, -1)
        state.players[victim].lost += 1
        state.emit(events, Shot, self.seat, zone, victim)

    def why_illegal(self, state: GameState, action: Action) -> str:
        if action.target in MARS and action.target not in self._reach(state):
            return _("Astronauts in the central zones are out of reach.")
        return _("You cannot destroy your own.") if action.other == self.seat else _NOT_THEIRS

    def _reach(self, state: GameState) -> Sequence[int]:
        return (*state.board.outer, PHOBOS) if self.outer else ZONES


class Reinforcing(RepeatedPart):
    verb = Verb.REINFORCE
    restriction = N_("For now you may only add an astronaut, or skip that.")
    waste = N_("You will give up this chance to add an astronaut.")
    doing = N_("{name} is adding an astronaut")
    question = N_("Add an astronaut to a zone where you have one")
    uses_supply = True

    def options(self, state: GameState) -> list[Action]:
        return _own_zones(state, self) if state.players[self.seat].supply else []

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        state.players[self.seat].supply -= 1
        state.add(action.target, self.seat)
        state.emit(events, Reinforced, self.seat, action.target)
        self.repeat(state, action.target)

    def why_illegal(self, state: GameState, action: Action) -> str:
        return _NOT_THERE


class Prospecting(Part):
    verb = Verb.PROSPECT
    restriction = N_("For now you may only take a sample, or skip that.")
    waste = N_("You will give up this chance to take a sample.")
    doing = N_("{name} is taking a sample")
    question = N_("Choose a zone where you have an astronaut, and take a token from it")

    def options(self, state: GameState) -> list[Action]:
        return _own_zones(state, self)

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        state.then(TurnUp(NOBODY, action.target), Mine(self.seat, action.target))

    def why_illegal(self, state: GameState, action: Action) -> str:
        return _NOT_THERE


def _own_zones(state: GameState, part: Part) -> list[Action]:
    return [Action(part.verb, zone) for zone in ZONES if state.astronauts[zone][part.seat]]
