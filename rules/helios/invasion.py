"""The Invasion card, and the defender's two reactions to it."""

from rules.core.events import Events, Voice
from rules.core.language import _
from rules.core.piles import added, without
from rules.helios import levels
from rules.helios.actions import BRACE, PASS, Action, Verb
from rules.helios.cards import Card
from rules.helios.colonies import place_colony
from rules.helios.events import Braced, ColonyLost, Declined, Invaded, Obstacle, Retreated, Strength
from rules.helios.factions import Faction
from rules.helios.scoring import territory
from rules.helios.state import GameState, HeliosStep, Player

BRACE_BONUS = 2


def strength(state: GameState, seat: int, planet: int, *, attacking: bool) -> Strength:
    player = state.players[seat]
    gap = state.board.distance[player.ship][planet]
    helps = gap == 0 or (gap == 1 and attacking and player.faction is Faction.ALMERICIANS)
    return Strength(player.military, gap if helps else None)


def itemised(side: Strength) -> str:
    """A total and its parts, for a refusal or a tooltip: "6 (5 + 1 ship)"."""
    if side.ship_gap is None:
        return str(side.total)
    if side.ship_gap:
        text = _("{total} ({military} + 1 Almericians)")
    else:
        text = _("{total} ({military} + 1 ship)")
    return text.format(total=side.total, military=side.military)


def _spend_invasion(player: Player) -> None:
    player.hand = without(player.hand, Card.INVASION)
    player.spent = added(player.spent, Card.INVASION)


class Invade(HeliosStep):
    on_landing: bool = False
    """Mars attacks the planet that it has just flown to, with no card."""

    def source(self, state: GameState, planet: int) -> int | None:
        """The colony or ship that an attack on the planet would come from."""
        player, distance = state.players[self.seat], state.board.distance[planet]
        if self.on_landing:
            return planet if planet == player.ship else None
        for colony in player.colonies:
            if distance[colony] == 1:
                return colony
        from_ship = distance[player.ship] <= 1 and player.advanced(Card.INVASION)
        return player.ship if from_ship else None

    def in_reach(self, state: GameState, military: int = levels.TOP_LEVEL) -> list[tuple[int, int]]:
        """Each rival colony within reach that has at most this Military, as (planet, defender)."""
        return [
            (planet, rival)
            for rival in state.rivals(self.seat)
            if state.players[rival].military <= military
            for planet in dict.fromkeys(state.players[rival].colonies)
            if self.source(state, planet) is not None
        ]

    def strengths(self, state: GameState, planet: int, defender: int) -> tuple[Strength, Strength]:
        return (
            strength(state, self.seat, planet, attacking=True),
            strength(state, defender, planet, attacking=False),
        )

    def targets(self, state: GameState) -> list[int]:
        return [
            planet
            for planet, defender in self.in_reach(state, state.players[self.seat].military)
            for attack, defence in [self.strengths(state, planet, defender)]
            if attack.total > defence.total
        ]

    def obstacle(self, state: GameState) -> Obstacle | None:
        if self.targets(state):
            return None
        return Obstacle.TOO_STRONG if self.in_reach(state) else Obstacle.NO_COLONY

    def begin(self, state: GameState, events: Events) -> bool:
        found = self.obstacle(state)
        if found and not self.on_landing:
            state.fizzle(found, events, *(() if events is None else self._shortfall(state)))
        return not found

    def _shortfall(self, state: GameState) -> tuple[int, int]:
        """The attack and the defence where an invasion came closest to winning."""
        sides = (self.strengths(state, *colony) for colony in self.in_reach(state))
        totals = ((attack.total, defence.total) for attack, defence in sides)
        return max(totals, key=lambda pair: pair[0] - pair[1], default=(0, 0))

    def actions(self, state: GameState) -> list[Action]:
        return [*(Action(Verb.INVADE, planet) for planet in self.targets(state)), PASS]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action == PASS:
            if events is not None and not self.on_landing:
                events.append(Declined(self.seat, Card.INVASION))
            return
        planet = action.target
        defender, source = state.owner(planet), self.source(state, planet)
        assert defender is not None and source is not None
        attack, defence = self.strengths(state, planet, defender)
        if events is not None:
            events.append(Invaded(self.seat, defender, source, planet, attack, defence))
        if state.players[defender].faction is Faction.THE_SORORITY:
            state.then(Brace(defender, self.seat, planet, attack.total, defence.total))
        else:
            state.then(Retreat(defender, self.seat, planet))

    def prompt(self, state: GameState, voice: Voice) -> str:
        question = (
            _("Mars may invade the colony under your ship")
            if self.on_landing
            else _("Your Invasion: choose a colony to take")
        )
        return voice.ask(self.seat, question, _("{name} is choosing a colony to invade"))

    def refusal(self, state: GameState, action: Action) -> str | None:
        if action.verb is not Verb.INVADE:
            return None
        planet, defender = action.target, state.owner(action.target)
        if defender is None or defender == self.seat:
            return _("Only a rival’s colony can be invaded.")
        if self.source(state, planet) is not None:
            attack, defence = map(itemised, self.strengths(state, planet, defender))
            return _("You must be stronger: your {attack} does not beat their {defence}.").format(
                attack=attack, defence=defence
            )
        if self.on_landing:
            return _("Mars invades only the planet that it has flown to.")
        if state.players[self.seat].advanced(Card.INVASION):
            return _("None of your colonies is next to it, nor is your ship.")
        need = levels.ADVANCED[Card.INVASION][1]
        return _("None of your colonies is next to it. Ships invade from Military {need}.").format(
            need=need
        )


class Brace(HeliosStep):
    """The Sorority may spend an Invasion card for +2."""

    attacker: int
    planet: int
    attack: int
    defence: int
    reaction = True

    @property
    def holds(self) -> bool:
        return self.defence + BRACE_BONUS >= self.attack

    def actions(self, state: GameState) -> list[Action]:
        return [BRACE, PASS] if Card.INVASION in state.players[self.seat].hand else [PASS]

    def open_actions(self, state: GameState) -> list[Action]:
        return [PASS]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action == BRACE:
            _spend_invasion(state.players[self.seat])
            if events is not None:
                defence = self.defence + BRACE_BONUS
                events.append(Braced(self.seat, self.planet, defence, self.holds))
        if action != BRACE or not self.holds:
            state.then(Retreat(self.seat, self.attacker, self.planet))

    def prompt(self, state: GameState, voice: Voice) -> str:
        question = _(
            "Invaded, {attack} against your {defence}: spend Invasion for +{brace_bonus}?"
        ).format(attack=self.attack, defence=self.defence, brace_bonus=BRACE_BONUS)
        if self.actions(state) == [PASS]:
            question = _("You are invaded, with no Invasion card to defend with")
        return voice.ask(self.seat, question, _("{name} is deciding whether to defend"))

    def refusal(self, state: GameState, action: Action) -> str | None:
        return _("That needs an Invasion card in your hand.") if action == BRACE else None


class Retreat(HeliosStep):
    """The invasion will succeed. The defender may still save the cube."""

    attacker: int
    planet: int
    reaction = True

    def refuges(self, state: GameState) -> list[int]:
        near = state.board.neighbours[self.planet]
        return [cell for cell in near if state.unoccupied(cell, self.seat)]

    def begin(self, state: GameState, events: Events) -> bool:
        # Everyone can see that there is nowhere to go, so not asking reveals nothing.
        if self.refuges(state):
            return True
        self.resolve(state, PASS, events)
        return False

    def actions(self, state: GameState) -> list[Action]:
        if Card.INVASION not in state.players[self.seat].hand:
            return [PASS]
        return [*(Action(Verb.RETREAT, cell) for cell in self.refuges(state)), PASS]

    def open_actions(self, state: GameState) -> list[Action]:
        return [PASS]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        player, before = state.players[self.seat], territory(state, self.seat)
        player.colonies = without(player.colonies, self.planet)
        if action != PASS:
            _spend_invasion(player)
            player.colonies = added(player.colonies, action.target)
            if events is not None:
                events.append(Retreated(self.seat, self.planet, action.target))
        elif events is not None:
            points, unarmed = before - territory(state, self.seat), Card.INVASION not in player.hand
            cornered = not self.refuges(state)
            events.append(ColonyLost(self.seat, self.planet, points, cornered, unarmed))
        if state.owner(self.planet) is None and state.players[self.attacker].supply:
            place_colony(state, self.attacker, self.planet, events)

    def prompt(self, state: GameState, voice: Voice) -> str:
        question = _("Your colony falls: spend Invasion to retreat?")
        if self.actions(state) == [PASS]:
            question = _("Your colony falls. With no Invasion card, it cannot retreat")
        return voice.ask(self.seat, question, _("{name} is deciding whether to retreat"))

    def refusal(self, state: GameState, action: Action) -> str | None:
        if action.verb is not Verb.RETREAT:
            return None
        if Card.INVASION not in state.players[self.seat].hand:
            return _("A retreat needs an Invasion card in your hand.")
        return _("A colony retreats to a neighbouring planet with no colony and no rival’s ship.")
