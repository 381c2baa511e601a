"""What a press on a ship, a zone, an astronaut, a card or a button would do."""

from collections.abc import Hashable

import pygame

from engine.ui.hotspots import tooltip
from engine.ui.widgets import Button
from rules.core.language import N_, _, ngettext
from rules.red_planet import queries
from rules.red_planet.actions import RESEARCH, SKIP, Action, Verb
from rules.red_planet.board import ZONES
from rules.red_planet.characters import CHARACTERS
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.effects import Investigating
from rules.red_planet.flights import Aiming
from rules.red_planet.launchpad import BoardingTogether
from rules.red_planet.parts import Part
from rules.red_planet.state import ROUNDS
from rules.red_planet.surface import Swapping
from scenes.core.choices import CANCEL, Choices, Commands, Offer, Plan, Play, Select

Target = tuple[str, *tuple[int, ...]]
"""A hotspot's name: ("dock", dock), ("berth", dock, place), ("zone", zone), ("character", number),
("event", card) or ("party", zone, owner). A party is one player's astronauts in one zone."""
Held = tuple[str, int] | None
"""The ship to reroute, the zone to leave, or the zone that is enlarged to show its parties."""

_FIRST_PRESS = {Verb.REDIRECT: "dock", Verb.MOVE: "zone"}
"""These moves take two presses. The first is on this kind of target, and the second on a zone."""
_ON_DOCKS = Verb.SABOTAGE, Verb.REDIRECT, Verb.LAUNCH
_ON_ZONES = Verb.REINFORCE, Verb.PROSPECT, Verb.DESTINATION, Verb.DROP, Verb.PLACE, Verb.PEEK
_ON_PARTIES = Verb.PICK, Verb.SWAP, Verb.SHOOT, Verb.SUPPLANT
_SKIP_LABELS = {
    Verb.REPLACE: "replace",
    Verb.BOARD: N_("Do not board"),
    Verb.REPLACE: N_("Do not replace"),
    Verb.LAUNCH: N_("Do not launch"),
    Verb.SABOTAGE: N_("Do not sabotage"),
    Verb.REDIRECT: N_("Do not reroute"),
    Verb.RESEARCH: N_("Do not draw"),
    Verb.MOVE: N_("Do not move"),
    Verb.DROP: N_("Do not drop"),
    Verb.PICK: N_("Do not swap"),
    Verb.SWAP: N_("Do not swap"),
    Verb.SHOOT: N_("Do not shoot"),
    Verb.REINFORCE: N_("Do not add one"),
    Verb.PROSPECT: N_("Do not take one"),
}


class RedPlanetChoices(Choices[RedPlanetView, Held]):
    """Every target plays something, legal or not, so that the rules can explain a refusal."""

    def __init__(
        self, view: RedPlanetView, commands: Commands, roomy: bool, held: Held = None
    ) -> None:
        actions, step = view.actions(), view.step
        self.verb = step.verb if isinstance(step, Part) else actions[0].verb
        self._firsts = {(_FIRST_PRESS[a.verb], a.target) for a in actions if a.verb in _FIRST_PRESS}
        # If only one first press is possible, it is made already.
        super().__init__(view, commands, min(self._firsts) if len(self._firsts) == 1 else None)
        self.selection = held or self.selection
        self.roomy = roomy
        """Whether all parties are large enough to press. If not, a zone must be enlarged first."""
        self.colour = view.state.pending[-1].seat
        """Whose pieces are being moved: the viewer's own, or those of their neutral colour."""
        self.me = view.state.players[view.seat]
        verbs = self.verb, step.other_verb if isinstance(step, Part) else None
        self._zone_verb = next((verb for verb in _ON_ZONES if verb in verbs), Verb.MOVE)
        self._party_verb = next((verb for verb in _ON_PARTIES if verb in verbs), Verb.SHOOT)
        self.wants_parties = any(action.verb in _ON_PARTIES for action in actions)
        self.picked: Target | None = None
        """The first astronaut of a swap, or the ship that has been boarded and needs a zone."""
        if isinstance(step, Swapping):
            self.picked = "party", step.zone, step.owner
        elif isinstance(step, Aiming):
            self.picked = "dock", step.dock
        boarding = queries.next_boarding(view.state)
        self.boarders = boarding.times if isinstance(boarding, BoardingTogether) else 1
        """How many astronauts one press puts aboard."""
        self._onward = boarding.options(view.state) if boarding and boarding is not step else []
        """For a player with no action card, choosing a ship both carries on and boards."""
        self.boarding = self.verb is Verb.BOARD or bool(self._onward)
        self._lit: dict[tuple[Held, Hashable], bool] = {}

    def offer(self, held: Held) -> Offer[Held]:
        # While a choice is half made, Cancel is the only button.
        for action in self.legal if held == self.cancelled(held) else ():
            if action.verb in (Verb.SKIP, Verb.RESEARCH, Verb.PLAY):
                yield action, Play((action,))
        for character in CHARACTERS:
            yield ("character", character), _play(Verb.CHOOSE, character)
        for card in (*self.me.offered, *self.me.cards):
            yield ("event", card), _play(Verb.KEEP if self.verb is Verb.KEEP else Verb.PLAY, card)
        if self._firsts:
            yield from self._offer_pairs(held)
        yield from self._offer_docks()
        yield from self._offer_parties(held) if self.wants_parties else self._offer_zones()
        if everyone := queries.recruit_all(self.view.state):
            yield "everyone", Play(everyone)

    def _offer_pairs(self, held: Held) -> Offer[Held]:
        """While one ship or zone is held, a press on another takes that one instead."""
        if held:
            yield held, Select(self.cancelled(held), shortcut=True)
            for zone in ZONES:
                play = _play(self.verb, held[1], zone)
                if play.plan[0] in self.legal or ("zone", zone) not in self._firsts:
                    yield ("zone", zone), play
        for first in self._firsts:
            yield first, Select(first, shortcut=held is not None)

    def _offer_docks(self) -> Offer[Held]:
        for dock, ship in enumerate(self.view.state.docks):
            if self.verb is not Verb.REPLACE:
                yield ("dock", dock), Play(self._at_dock(dock))
                continue
            for place, owner in enumerate(ship.crew if ship else ()):
                yield ("berth", dock, place), _play(Verb.REPLACE, dock, owner)
            # With two rivals aboard, only a porthole says whose seat is meant.
            if len(victims := self._owners(Verb.REPLACE, dock)) < 2:
                yield ("dock", dock), _play(Verb.REPLACE, dock, *victims or [self.colour])

    def _offer_zones(self) -> Offer[Held]:
        """When boarding, a zone stands for the only ship that is bound there."""
        docked = self.view.state.docked() if self.boarding else []
        for zone in ZONES:
            plans = [self._at_dock(dock) for dock, ship in docked if ship.zone == zone]
            if len(plans := [plan for plan in plans if plan[0] in self.legal]) == 1:
                yield ("zone", zone), Play(plans[0], shortcut=True)
            else:
                yield ("zone", zone), _play(self._zone_verb, zone)

    def _offer_parties(self, held: Held) -> Offer[Held]:
        """A zone stands for its only legal party. If it has several, a press enlarges it."""
        verb = self._party_verb
        for zone in ZONES:
            name, owners = ("zone", zone), self._owners(verb, zone)
            covered = held not in (None, name)  # The enlarged zone may lie over this one.
            for owner in self.view.state.colours if self.roomy or held == name else ():
                yield ("party", zone, owner), _play(verb, zone, owner, shortcut=covered)
            if len(owners) > 1:
                yield name, Select(name, shortcut=covered)
            else:
                yield name, _play(verb, zone, *owners or [self.colour], shortcut=covered)

    def _at_dock(self, dock: int) -> Plan:
        verb = self.verb if self.verb in _ON_DOCKS else Verb.BOARD
        action = Action(verb, dock)
        return (SKIP, action) if action in self._onward else (action,)

    def _owners(self, verb: Verb, place: int) -> list[int]:
        """Whose astronauts may be chosen in a zone or on a ship."""
        return [c for c in self.view.state.colours if Action(verb, place, c) in self.legal]

    def lit(self, name: Hashable) -> bool:
        if (key := (self.selection, name)) not in self._lit:  # Each frame asks many times.
            self._lit[key] = self._is_lit(name)
        return self._lit[key]

    def _is_lit(self, name: Hashable) -> bool:
        """Either the parties glow, or else the zones that hold them."""
        match name if self.wants_parties else None:
            case ("zone", int(zone)):
                return not self.roomy and bool(self._owners(self._party_verb, zone))
            case ("party", _, _):
                return bool(self.plan(name))
        return super().lit(name)

    def press(self, name: Hashable) -> None:
        if name == self.picked:  # It has been played already, so only Undo can put it back.
            self.commands.undo()
        else:
            super().press(name)

    def warning(self, plan: Plan) -> str | None:
        action, step = plan[0], self.view.step
        neutral = self.view.state.is_neutral(self.colour)  # Its power is often best left unused.
        if action == SKIP and isinstance(step, Part) and not (step.begun or neutral):
            return _(step.waste)
        if action == SKIP and self.verb is Verb.PLAY and self.view.round == ROUNDS:
            return _("This is your last chance to use an action card.")
        own = self._victims(action).count(self.view.seat) if action in self.legal else 0
        return (
            ngettext(
                "You will lose {count} astronaut of your own.",
                "You will lose {count} astronauts of your own.",
                own,
            ).format(count=own)
            if own
            else None
        )

    def _victims(self, action: Action) -> tuple[int, ...]:
        if action.verb is Verb.SABOTAGE:
            return self.view.state.ship(action.target).crew
        return (action.other,) if action.verb in (Verb.SHOOT, Verb.REPLACE, Verb.SUPPLANT) else ()

    def buttons(self) -> list[Button]:
        step, cards = self.view.step, self.view.state.board.cards
        if self.half_made:
            return [self.cancel_button()]
        cancel = [Button(_("Cancel"), self.commands.undo, pygame.K_ESCAPE, name=CANCEL)]
        cancel *= bool(self.picked)
        if not isinstance(step, Part):
            plays = ((cards[a.target], a) for a in self.view.actions() if a.verb is Verb.PLAY)
            uses = [
                self._button(_("Use {card}").format(card=card.name), play, card.text)
                for card, play in plays
            ]
            carry_on = self._button(_("Carry on"), SKIP, _("Your character acts now."), main=True)
            return [*uses, carry_on] if SKIP in self.legal else cancel
        skip = _("Done") if step.begun else _SKIP_LABELS.get(self.verb, _("Skip"))
        buttons = [self._button(skip, SKIP, _("Go on without this part of the effect."))]
        buttons = buttons * (SKIP in self.legal) + cancel
        if RESEARCH in self.legal and isinstance(step, Investigating):
            about = _("You keep a mission or an action. A discovery goes face down on a zone.")
            buttons.append(self._button(_("Draw an event"), RESEARCH, about, main=True))
        elif RESEARCH in self.legal:
            buttons.append(
                self._button(_("Draw 2 events"), RESEARCH, _("You keep one."), main=True)
            )
        if everyone := self.plan("everyone"):
            supply = self.view.state.players[self.colour].supply
            about = ngettext(
                "This takes {count} astronaut of the {supply} left.",
                "This takes {count} astronauts of the {supply} left.",
                len(everyone),
            ).format(count=len(everyone), supply=supply)
            label = _("Board the rest") if step.begun else _("Board every ship")
            buttons.append(self._button(label, "everyone", about, main=True))
        return buttons

    def _button(self, label: str, name: Hashable, about: str, main: bool = False) -> Button:
        return self.button(label, name, main=main, tooltip=tooltip(label, about), previews=True)


def _play(verb: Verb, *targets: int, shortcut: bool = False) -> Play:
    return Play((Action(verb, *targets),), shortcut=shortcut)
