"""Everything that could happen in a player's turn, whatever the rivals hold. Proofs rely on it."""

from rules.core.contract import CHANCE
from rules.core.piles import added, without
from rules.planet_hexx.actions import DRAWS, PASS, Action, Verb
from rules.planet_hexx.hand import DrawHexes
from rules.planet_hexx.state import GameState, Player
from rules.planet_hexx.surprises import Window


def every_outcome(state: GameState, seat: int) -> dict[Action, GameState] | None:
    """The state is a sample, so each unseen hex is tried in every place where it would matter."""
    step, starts = state.pending[-1], dict[Action, GameState]()
    if not state.deck:  # Unseen hexes are moved by way of the deck.
        return None
    if isinstance(step, DrawHexes):
        if step.seat != seat:  # The seat could not tell these branches apart.
            return None
        for card in _unseen(state, seat):
            starts[DRAWS[card]] = _with_in_deck(state, seat, card)
    elif isinstance(step, Window):
        starts[PASS], rival = state.copy(), state.players[step.seat]
        for card in step.playable(state):
            if card in rival.hand:
                starts[Action(Verb.SURPRISE, card)] = state.copy()
            elif _secret(rival) and card in _unseen(state, seat):
                armed = starts[Action(Verb.SURPRISE, card)] = _with_in_deck(state, seat, card)
                _swap_with_deck(armed, armed.players[step.seat], _secret(rival)[0], card)
    elif state.actor == CHANCE:
        starts = {face: state.copy() for face in state.actions()}
    else:
        return None
    for action, start in starts.items():
        start.apply(action)
    return starts


def _secret(player: Player) -> list[int]:
    """The hexes in a hand that nobody else has seen."""
    return [card for card in player.hand if player.hand.count(card) > player.shown.count(card)]


def _unseen(state: GameState, seat: int) -> list[int]:
    held = [card for rival in state.rivals(seat) for card in _secret(state.players[rival])]
    return sorted({*state.deck, *held})


def _with_in_deck(state: GameState, seat: int, card: int) -> GameState:
    """A copy that looks the same to the seat, in which this unseen hex is in the deck."""
    state = state.copy()
    if card not in state.deck:
        rivals = (state.players[rival] for rival in state.rivals(seat))
        holder = next(player for player in rivals if card in _secret(player))
        _swap_with_deck(state, holder, card, state.deck[0])
    return state


def _swap_with_deck(state: GameState, player: Player, held: int, taken: int) -> None:
    player.hand = added(without(player.hand, held), taken)
    state.deck = added(without(state.deck, taken), held)
