"""The effects that act on ships."""

from rules.core.events import NOBODY, Events
from rules.core.language import N_, _, ngettext
from rules.red_planet.actions import Action, Verb, grid
from rules.red_planet.board import UNKNOWN
from rules.red_planet.events import Forced, Replaced, Sabotaged, Supplanted
from rules.red_planet.flights import Launch, discard_ship, embark, redirect, why_no_token
from rules.red_planet.parts import Part, RepeatedPart
from rules.red_planet.state import GameState

_BOARDS, _REDIRECTS, _SUPPLANTS = map(grid, (Verb.BOARD, Verb.REDIRECT, Verb.SUPPLANT))


class Boarding(RepeatedPart):
    verb = Verb.BOARD
    restriction = N_("For now you may only board a ship, or skip that.")
    waste = N_("You will give up this chance to board a ship.")
    doing = N_("{name} is boarding")
    question = N_("Put an astronaut on a ship")
    uses_supply = True

    def options(self, state: GameState) -> list[Action]:
        if not state.players[self.seat].supply:
            return []
        return [_BOARDS[dock][0] for dock, s in enumerate(state.docks) if s and not s.launched]

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        self.repeat(state, action.target)
        embark(state, self.seat, action.target, events)

    def why_illegal(self, state: GameState, action: Action) -> str:
        return _why_unreachable(state, action.target) or ""


class BoardingTogether(Boarding):
    """One action seats all the astronauts on one ship."""

    def options(self, state: GameState) -> list[Action]:
        if state.players[self.seat].supply < self.times:
            return []
        return [_BOARDS[dock][0] for dock, ship in state.docked() if ship.room >= self.times]

    def lacks_supply(self, state: GameState) -> bool:
        return state.players[self.seat].supply < self.times

    def ask(self, state: GameState) -> str:
        return ngettext(
            "Put {count} astronaut on one ship", "Put {count} astronauts on one ship", self.times
        ).format(count=self.times)

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        embark(state, self.seat, action.target, events, self.times)

    def why_illegal(self, state: GameState, action: Action) -> str:
        too_small = _("That ship has no room for all {times}, and they board together.").format(
            times=self.times
        )
        return _why_unreachable(state, action.target) or too_small


class BoardingApart(Boarding):
    def options(self, state: GameState) -> list[Action]:
        return [a for a in Boarding.options(self, state) if a.target not in self.done]

    def ask(self, state: GameState) -> str:
        question = _("Put an astronaut on another ship") if self.done else self.question
        return self.counted(question)

    def why_illegal(self, state: GameState, action: Action) -> str:
        return _why_unreachable(state, action.target) or _("They must board different ships.")


class Recruiting(BoardingApart):
    def why_illegal(self, state: GameState, action: Action) -> str:
        return _why_unreachable(state, action.target) or _(
            "Each ship takes only one of your recruits."
        )

    def ask(self, state: GameState) -> str:
        if len(self.options(state)) > state.players[self.seat].supply:
            return _("Too few astronauts for every ship: choose which to board")
        return (
            _("Board every other ship, or choose which")
            if self.done
            else _("Board every ship, or choose which")
        )


class Replacing(Part):
    verb = Verb.REPLACE
    restriction = N_("For now you may only take a rival’s seat, or skip that.")
    waste = N_("You will give up this chance to take a rival’s seat.")
    doing = N_("{name} is choosing a rival’s seat")
    question = N_("Choose a rival astronaut whose seat you take")
    uses_supply = True

    def options(self, state: GameState) -> list[Action]:
        if not state.players[self.seat].supply:
            return []
        return [
            Action(Verb.REPLACE, dock, victim)
            for dock, ship in state.docked()
            for victim in sorted(set(ship.crew) - {self.seat})
        ]

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        _, dock, victim = action
        ship = state.ship(dock)
        place = ship.crew.index(victim)
        crew = (*ship.crew[:place], self.seat, *ship.crew[place + 1 :])
        state.docks[dock] = ship._replace(crew=crew)
        state.players[self.seat].supply -= 1
        state.players[victim].lost += 1
        state.emit(events, Replaced, self.seat, dock, ship.zone, victim, place)

    def why_illegal(self, state: GameState, action: Action) -> str:
        if action.other == self.seat:
            return _("You can only replace a rival’s astronaut.")
        return _why_unreachable(state, action.target) or _("That rival has nobody on that ship.")


class Infiltrating(Replacing):
    """Replacing that needs one of your own beside the victim, and that also reaches the zones."""

    other_verb = Verb.SUPPLANT
    restriction = N_("For now you may only take a rival’s place, or skip that.")
    waste = N_("You will give up this chance to take a rival’s place.")
    doing = N_("{name} is choosing a rival to replace")
    question = N_("Choose a rival astronaut to replace")

    def options(self, state: GameState) -> list[Action]:
        seat = self.seat
        if not state.players[seat].supply:
            return []
        return [a for a in Replacing.options(self, state) if seat in state.ship(a.target).crew] + [
            _SUPPLANTS[zone][victim]
            for zone, counts in enumerate(state.astronauts)
            if counts[seat]
            for victim, count in enumerate(counts)
            if count and victim != seat
        ]

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        verb, zone, victim = action
        if verb is Verb.REPLACE:
            Replacing.perform(self, state, action, events)
            return
        state.add(zone, victim, -1)
        state.add(zone, self.seat)
        state.players[self.seat].supply -= 1
        state.players[victim].lost += 1
        state.emit(events, Supplanted, self.seat, zone, victim)

    def why_illegal(self, state: GameState, action: Action) -> str:
        if action.verb is Verb.REPLACE and action not in Replacing.options(self, state):
            return Replacing.why_illegal(self, state, action)
        return _("You can only replace a rival who is with one of your own astronauts.")


class Forcing(Part):
    verb = Verb.LAUNCH
    restriction = N_("For now you may only launch a ship, or skip that.")
    waste = N_("You will give up this chance to launch a ship.")
    doing = N_("{name} is choosing a ship to launch")
    question = N_("Choose a ship to launch now")

    def options(self, state: GameState) -> list[Action]:
        return [Action(Verb.LAUNCH, dock) for dock, _ in state.docked()]

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        state.emit(events, Forced, self.seat, action.target, state.ship(action.target).zone)
        state.then(Launch(NOBODY, action.target))

    def why_illegal(self, state: GameState, action: Action) -> str:
        return _why_unreachable(state, action.target) or _("Choose a docked ship.")


class Sabotaging(Part):
    verb = Verb.SABOTAGE
    restriction = N_("For now you may only blow up a ship, or skip that.")
    waste = N_("You will give up this chance to blow up a ship.")
    doing = N_("{name} is choosing a ship to blow up")
    question = N_("Choose a ship to blow up")

    def options(self, state: GameState) -> list[Action]:
        return [Action(Verb.SABOTAGE, dock) for dock, _ in state.docked()]

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        ship = state.ship(action.target)
        discard_ship(state, action.target)
        for victim in ship.crew:
            state.players[victim].lost += 1
        state.emit(events, Sabotaged, self.seat, action.target, ship)

    def why_illegal(self, state: GameState, action: Action) -> str:
        return _why_unreachable(state, action.target) or _("Choose a docked ship.")


class Redirecting(Part):
    launched: bool = False
    """Whether it also reaches ships in flight."""

    verb = Verb.REDIRECT
    restriction = N_("For now you may only change a destination, or skip that.")
    waste = N_("You will give up this chance to change a destination.")
    doing = N_("{name} is changing a destination")
    question = N_("Choose a ship, then its new destination")

    def options(self, state: GameState) -> list[Action]:
        free = [zone for zone, tokens in enumerate(state.all_free_tokens()) if tokens]
        return [
            _REDIRECTS[dock][zone]
            for dock, ship in enumerate(state.docks)
            if ship and (self.launched or not ship.launched)
            for zone in free
            if zone != ship.zone
        ]

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        redirect(state, self.seat, action.target, action.other, events)

    def why_illegal(self, state: GameState, action: Action) -> str:
        _unused, dock, zone = action
        if reason := _why_unreachable(state, dock, in_flight=self.launched):
            return reason
        if zone == state.ship(dock).zone != UNKNOWN:
            return _("That ship is going there already.")
        return why_no_token(state, zone)


def _why_unreachable(state: GameState, dock: int, *, in_flight: bool = False) -> str | None:
    ship = state.docks[dock] if dock in range(len(state.docks)) else None
    if ship is None:
        return _("That dock is empty until the next round.")
    gone = ship.launched and not in_flight
    return _("That ship has lifted off, and is out of reach.") if gone else None
