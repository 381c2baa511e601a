"""Which action a click on a ship, a zone, an astronaut or a card stands for. The rules judge it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from engine.ui.hotspots import tooltip
from engine.ui.widgets import Button
from rules.core.events import plural
from rules.red_planet import queries
from rules.red_planet.actions import RESEARCH, SKIP, Action, Verb
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.parts import Part
from rules.red_planet.state import ROUNDS
from rules.red_planet.surface import Swapping
from scenes.core.legacy import Attempt

Target = tuple[str, *tuple[int, ...]]
"""A spot's name: ("dock", dock), ("berth", dock, place), ("zone", zone), ("party", zone, owner),
("character", number) or ("event", card)."""

_FIRST_HALVES = {Verb.REDIRECT: "dock", Verb.MOVE: "zone"}
"""These take two clicks, and the first is on this kind of thing."""
_DEEDS = {
    Verb.BOARD: "board",
    Verb.RESEARCH: "draw",
    Verb.SABOTAGE: "sabotage",
    Verb.REPLACE: "take a seat",
    Verb.REDIRECT: "reroute",
    Verb.MOVE: "move",
    Verb.PICK: "swap",
    Verb.SWAP: "swap",
    Verb.SHOOT: "shoot",
    Verb.REINFORCE: "add one",
    Verb.PROSPECT: "take one",
}
_CANCEL, _EVERYONE = "cancel", "everyone"


class Choices:
    """The viewer's options at one decision, with any half-made choice."""

    def __init__(self, view: RedPlanetView, attempt: Attempt, undo: Callable[[], None]) -> None:
        self.view, self._attempt, self._undo = view, attempt, undo
        self.legal, self.me = view.actions(), view.state.players[view.seat]
        self.verb = view.step.verb if isinstance(view.step, Part) else self.legal[0].verb
        firsts = {action.target for action in self.legal if action.verb in _FIRST_HALVES}
        self._only: Target | None = (
            (_FIRST_HALVES[self.verb], min(firsts)) if len(firsts) == 1 else None
        )
        """If a choice of two clicks can begin in only one way, it is begun already."""
        self.held: Target | None = self._only
        self._onward = queries.boardings_after_window(view.state)
        """For a player with no action card, choosing a ship both carries on and boards."""
        self.boarding = self.verb is Verb.BOARD or bool(self._onward)
        self._lit: dict[Target, bool] = {}

    @property
    def wants_parties(self) -> bool:
        return self.verb in (Verb.PICK, Verb.SWAP, Verb.SHOOT)

    @property
    def picked(self) -> tuple[str, int, int] | None:
        """The first astronaut of a swap."""
        step = self.view.step
        return ("party", step.zone, step.owner) if isinstance(step, Swapping) else None

    def lit(self, target: Target) -> bool:
        """Whether a click on it would lead anywhere."""
        if self.wants_parties and target[0] == "zone":
            return bool(self._parties(target))
        if target not in self._lit:
            self._lit[target] = self._starts(target) if self._is_first(target) else self._ok(target)
        return self._lit[target]

    def meant(self, target: Target) -> Target:
        """A click on a zone means the only party that glows there, or the only ship bound there."""
        meanings: list[Target] = []
        if target[0] == "zone" and self.wants_parties:
            meanings = self._parties(target)
        elif target[0] == "zone" and self.boarding:
            docks = (dock for dock, ship in self.view.state.docked() if (ship.zone,) == target[1:])
            meanings = [("dock", dock) for dock in docks if self.lit(("dock", dock))]
        return meanings[0] if len(meanings) == 1 else target

    def press(self, target: Target) -> None:
        target = self.meant(target)
        if target == self.picked:
            self._undo()
        elif target == self.held:
            self._hold(None)
        elif self.wants_parties and target[0] == "zone":
            self._open(target)
        elif target[0] == "dock" and len(self._victims(*target[1:])) > 1:
            return  # Only a porthole says whose seat is meant.
        elif self._starts(target) and not (self.held and self._ok(target)):
            self._hold(target)
        elif self.action(target) in self._onward:
            self._take(SKIP, self.action(target))
        else:
            self._take(self.action(target))

    def action(self, target: Target) -> Action:
        state, verb = self.view.state, self.verb
        match target, self.held:
            case ("character", int(number)), _:
                return Action(Verb.CHOOSE, number)
            case ("event", int(card)), _:
                return Action(Verb.KEEP if verb is Verb.KEEP else Verb.PLAY, card)
            case ("berth", int(dock), int(place)), _:
                return Action(Verb.REPLACE, dock, state.ship(dock).crew[place])
            case ("dock", int(dock)), _:
                return self._at(dock, Verb.BOARD, (Verb.SABOTAGE, Verb.REPLACE, Verb.REDIRECT))
            case ("party", int(zone), int(owner)), _:
                return Action(verb, zone, owner)
            case ("zone", int(zone)), ("dock" | "zone", int(first)):
                return Action(verb, first, zone)
            case ("zone", int(zone)), _:
                return self._at(zone, Verb.MOVE, (Verb.REINFORCE, Verb.PROSPECT))
        raise ValueError(f"{target} is not a thing on the table.")

    def next_press(self, plan: Sequence[Hashable], *, roomy: bool) -> Hashable:
        """Unless the tallies are `roomy`, a count is reached through its zone."""
        everyone = queries.recruit_all(self.view.state)
        if len(everyone) > 1 and everyone == tuple(plan[: len(everyone)]):
            return _EVERYONE
        action = plan[0]
        assert isinstance(action, Action)
        first, *rest = self._way_to(action)
        if self.held is None or (self._only and not rest):
            return rest[0] if self.wants_parties and roomy and rest else first
        return rest[0] if self.held == first and rest else _CANCEL

    def buttons(self) -> list[Button]:
        step, cards = self.view.step, self.view.state.board.cards
        if self.held and not self._only:
            return [Button("Cancel", partial(self._hold, None), pygame.K_ESCAPE, name=_CANCEL)]
        if not isinstance(step, Part):
            plays = ((cards[a.target], a) for a in self.legal if a.verb is Verb.PLAY)
            uses = [self._button(f"Use {card.name}", card.text, play) for card, play in plays]
            carry_on = self._button("Carry on", "Your character acts now.", SKIP, main=True)
            return [*uses, carry_on] if SKIP in self.legal else []
        skip = "Done" if step.begun else f"Do not {_DEEDS[self.verb]}"
        buttons = [self._button(skip, "Go on without this part of the effect.", SKIP)]
        if self.picked:
            buttons.append(Button("Cancel", self._undo, pygame.K_ESCAPE, name=_CANCEL))
        if RESEARCH in self.legal:
            buttons.append(self._button("Draw 2 events", "You keep one.", RESEARCH, main=True))
        if everyone := queries.recruit_all(self.view.state):
            about = f"This takes {plural(len(everyone), 'astronaut')} of your {self.me.supply}."
            label = "Board the rest" if step.begun else "Board every ship"
            button = self._button(label, about, *everyone, main=True)
            buttons.append(replace(button, name=_EVERYONE))
        return buttons

    def _way_to(self, action: Action) -> list[Hashable]:
        verb, target, other = action
        match verb:
            case Verb.CHOOSE:
                return [("character", target)]
            case Verb.KEEP:
                return [("event", target)]
            case Verb.BOARD | Verb.SABOTAGE:
                return [("dock", target)]
            case Verb.REPLACE:
                return [("berth", target, self.view.state.ship(target).crew.index(other))]
            case Verb.REDIRECT | Verb.MOVE:
                return [(_FIRST_HALVES[verb], target), ("zone", other)]
            case Verb.PICK | Verb.SWAP | Verb.SHOOT:
                return [("zone", target), ("party", target, other)]
            case Verb.REINFORCE | Verb.PROSPECT:
                return [("zone", target)]
        return [action]  # a button

    def _parties(self, zone: Target) -> list[Target]:
        """Those that glow there."""
        parties: list[Target] = [("party", *zone[1:], seat) for seat in self.view.state.seats]
        return list(filter(self.lit, parties))

    def _open(self, zone: Target) -> None:
        """Enlarge its counts, to choose between them. If none glows, the rules say why."""
        if self.lit(zone):
            self._hold(zone)
        else:
            self._take(self.action(("party", *zone[1:], self.view.seat)))

    def _at(self, place: int, usual: Verb, others: tuple[Verb, ...]) -> Action:
        """A click on a whole ship picks the victim too, if there is only one."""
        verb = self.verb if self.verb in others else usual
        if verb is Verb.REPLACE:
            there = self._victims(place)
            return there[0] if len(there) == 1 else Action(verb, place, self.view.seat)
        return Action(verb, place, place if verb is Verb.MOVE else 0)

    def _victims(self, dock: int) -> list[Action]:
        return [action for action in self.legal if action[:2] == (Verb.REPLACE, dock)]

    def _is_first(self, target: Target) -> bool:
        return self.held is None and _FIRST_HALVES.get(self.verb) == target[0]

    def _starts(self, target: Target) -> bool:
        kind, *numbers = target
        begun = (self.verb, *numbers)
        fits = _FIRST_HALVES.get(self.verb) == kind
        return fits and any(action[: len(begun)] == begun for action in self.legal)

    def _ok(self, target: Target) -> bool:
        open_to = *self.legal, *self._onward
        return self.action(target) in open_to and not (self.held and target[0] == "dock")

    def _hold(self, target: Target | None) -> None:
        self.held, self._lit = target or self._only, {}

    def _button(self, label: str, about: str, *plan: Action, main: bool = False) -> Button:
        press = partial(self._take, *plan)
        return Button(
            label, press, main=main, tooltip=tooltip(label, about), name=plan[0], previews=True
        )

    def _take(self, *plan: Action) -> None:
        self._attempt(*plan, warning=self._warning(plan[0]))

    def _warning(self, action: Action) -> str | None:
        """What the player would lose by accident."""
        step = self.view.step
        if action == SKIP and isinstance(step, Part) and not step.begun:
            return f"You will give up this chance to {step.deed}."
        if action == SKIP and self.verb is Verb.PLAY and self.view.round == ROUNDS:
            return "This is your last chance to use an action card."
        if action.verb is Verb.SABOTAGE and action in self.legal:
            own = self.view.state.ship(action.target).crew.count(self.view.seat)
            return f"You will lose {plural(own, 'astronaut')} of your own." if own else None
        return None
