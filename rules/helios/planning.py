"""Mission Planning: drawing, stacking cards, Ruse and Recon."""

from functools import cache, lru_cache

from rules.core.events import Events, Voice
from rules.core.language import _
from rules.core.piles import added, without
from rules.helios import tracks
from rules.helios.actions import PASS, RECON, Action, Verb, prebuilt
from rules.helios.cards import CARDS, Card, Pile, kinds, playable
from rules.helios.events import Drew, Obstacle, Passed, Played, Reconnoitred
from rules.helios.factions import Faction
from rules.helios.flight import Fly, rivals_near
from rules.helios.levels import WEAPONS_ENGINEERING, Track
from rules.helios.state import TURNS, GameState, HeliosStep, StackEntry

RECON_CARDS = 3
SECRET_OP = Action(Verb.PLAY, Card.RUSE)
_DRAWS, _PLAYS, _RUSES = (prebuilt(verb, Card) for verb in (Verb.DRAW, Verb.PLAY, Verb.RUSE))


def scanners(state: GameState) -> tuple[int, ...]:
    """The seats that see every face-down card."""
    return tuple(seat for seat, p in enumerate(state.players) if p.faction is Faction.CERES)


class Draw(HeliosStep):
    count: int
    chance = "draw"

    def begin(self, state: GameState, events: Events) -> bool:
        return self.count > 0 and bool(state.players[self.seat].deck)

    def actions(self, state: GameState) -> tuple[Action, ...]:
        return _odds(state.players[self.seat].deck)[0]

    def weights(self, state: GameState) -> tuple[int, ...]:
        return _odds(state.players[self.seat].deck)[1]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        player, card = state.players[self.seat], CARDS[action.target]
        player.deck = without(player.deck, card)
        player.hand = added(player.hand, card)
        if events is not None:
            events.append(Drew(self.seat, card))
        state.pending.append(_draw(self.seat, self.count - 1))


_draw = cache(Draw)


@lru_cache(maxsize=4096)
def _odds(deck: Pile) -> tuple[tuple[Action, ...], tuple[int, ...]]:
    cards = kinds(deck)
    return tuple(_DRAWS[card] for card in cards), tuple(map(deck.count, cards))


class Plan(HeliosStep):
    """One planning turn."""

    secret = True

    def actions(self, state: GameState) -> list[Action]:
        player = state.players[self.seat]
        cards = playable(player.hand)
        actions = [_PLAYS[card] for card in cards]
        if player.has_ruse:
            actions += [_RUSES[card] for card in cards]
            if player.faction is Faction.GANYMEDE:
                actions.append(SECRET_OP)
        if player.has_recon:
            actions.append(RECON)
        elif not cards:
            actions.append(PASS)
        return actions

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action not in (RECON, PASS):
            self._stack(state, CARDS[action.target], action.verb is Verb.RUSE, events)
            return
        state.empty_turns += (state.turns_taken,)
        if action == RECON:
            self._recon(state, events)
        elif events is not None:
            events.append(Passed(self.seat))

    def _stack(self, state: GameState, card: Card, face_down: bool, events: Events) -> None:
        player = state.players[self.seat]
        if card is not Card.RUSE:
            player.hand = without(player.hand, card)
        if face_down or card is Card.RUSE:
            player.has_ruse = False
        state.stack += (StackEntry(self.seat, card, face_down),)
        if events is not None:
            events.append(Played(self.seat, card, face_down, scanners(state)))

    def _recon(self, state: GameState, events: Events) -> None:
        player = state.players[self.seat]
        player.has_recon = False
        if events is not None:
            events.append(Reconnoitred(self.seat, recon_draws(state, self.seat)))
        state.then(Learn(self.seat))
        if player.faction is Faction.LUNA:
            state.then(Fly(self.seat, Card.RECON, player.movement))
        state.then(Draw(self.seat, RECON_CARDS))

    def prompt(self, state: GameState, voice: Voice) -> str:
        question = _("Turn {turn} of {turns}: stack a card. It runs later").format(
            turn=state.turn, turns=TURNS
        )
        return voice.ask(self.seat, question, _("{name} is choosing a card"))

    def refusal(self, state: GameState, action: Action) -> str | None:
        player = state.players[self.seat]
        if action == RECON:
            return _("You have used Recon this round.")
        if action == PASS:
            return _("You may pass only with no card to play and no Recon.")
        if action.verb is Verb.FLY and player.faction is Faction.LUNA and player.has_recon:
            return _("Use Recon first: that is when Luna may fly.")
        if action.verb not in (Verb.PLAY, Verb.RUSE):
            return _("Nothing moves while you plan. Stack a card now, and it runs after turn 5.")
        if action.target == Card.DAMAGE:
            return _("Damage cannot be played. Jettison it during a Maneuver.")
        if action == SECRET_OP and player.faction is not Faction.GANYMEDE:
            return _("Only Ganymede may stack Ruse itself.")
        if (action == SECRET_OP or action.verb is Verb.RUSE) and not player.has_ruse:
            return _("You have used Ruse this round.")
        return _("That card is not in your hand.")


class Learn(HeliosStep):
    """After Recon, a seat may gain one level on a track where a neighbour is ahead."""

    def options(self, state: GameState) -> list[Track]:
        player = state.players[self.seat]
        near = [state.players[rival] for rival in rivals_near(state, self.seat, player.ship)]
        return [
            track
            for track in Track
            if player.level(track) < player.ceiling(track)
            and any(rival.level(track) > player.level(track) for rival in near)
        ]

    def begin(self, state: GameState, events: Events) -> bool:
        return bool(self.options(state))

    def actions(self, state: GameState) -> list[Action]:
        return [*(Action(Verb.RAISE, track) for track in self.options(state)), PASS]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action != PASS:
            tracks.rise(state, self.seat, Track(action.target), 1, Card.RECON, events)

    def prompt(self, state: GameState, voice: Voice) -> str:
        question = _("Your Recon: a neighbour is ahead, so raise a track")
        return voice.ask(self.seat, question, _("{name} is learning from a neighbour"))

    def refusal(self, state: GameState, action: Action) -> str | None:
        if action.verb is not Verb.RAISE:
            return None
        track, player = Track(action.target), state.players[self.seat]
        if tracks.obstacle(player, track) is Obstacle.CAPPED:
            return _("Military is capped until Technology {weapons_engineering}.").format(
                weapons_engineering=WEAPONS_ENGINEERING
            )
        return _("No rival on or next to your hex has higher {track}.").format(track=track.title)


def recon_draws(state: GameState, seat: int) -> int:
    return min(RECON_CARDS, len(state.players[seat].deck))
