"""What Planet Hexx's policy network is told when a seat chooses an action.

The ratings place twice as many hexes as a search does. The policy network corrects that, so that
quick practice games reach the same lean galaxies as games between searching bots.
"""

from collections.abc import Sequence
from typing import get_args

from rules.planet_hexx.actions import Action, Verb
from rules.planet_hexx.effects import Effect
from rules.planet_hexx.pack import UPLOAD_COST
from rules.planet_hexx.state import GameState
from rules.planet_hexx.strategy.heuristics import hand_of
from rules.planet_hexx.strategy.prospects import prospects_of
from rules.planet_hexx.turns import Act

_VERBS = (Verb.MOVE, Verb.UPLOAD, Verb.REFRESH, Verb.PLACE)
_NUMBERS = {kind: n for n, kind in enumerate((None, "planet", *_VERBS, *get_args(Effect)))}
KINDS = len(_NUMBERS)


def kind(state: GameState, action: Action) -> int:
    """An event is known by its first effect, so that the network can play a user's own pack."""
    if action.verb is Verb.EVENT and (effects := state.card(action.target).effects):
        return _NUMBERS[type(effects[0])]
    if action.verb is Verb.PLACE and state.card(action.target).is_planet:
        return _NUMBERS["planet"]
    return _NUMBERS.get(action.verb, 0)


def context(state: GameState) -> Sequence[float] | None:
    if type(state.step) is not Act:
        return None
    player, prospects = state.players[state.active], prospects_of(state)
    rivals = [state.players[seat] for seat in state.rivals(state.active)]
    hand, incomes = hand_of(state, player), [prospects.income(r.ship, r.landed) for r in rivals]
    return (
        len(rivals),
        state.turn.actions,
        state.turn.actions == 1,
        player.uploaded,
        max([rival.uploaded for rival in rivals]),
        max([rival.data for rival in rivals]),
        min(player.data, UPLOAD_COST),
        min(max(hand.data_needed - player.data, 0), 2 * UPLOAD_COST),
        len(hand.missing),
        len(player.hand),
        state.design(player.ship).is_planet,
        prospects.income(player.ship, player.landed),
        prospects.supply(player.ship),
        incomes[0],
        max(incomes),
    )
