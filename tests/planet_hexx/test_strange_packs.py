"""No pack that passes the check can hang a game, break its rules or stump a bot."""

from dataclasses import fields, replace
from enum import EnumMeta
from random import Random
from typing import get_args

import pytest

from engine.ai.levels import Budget, choose
from engine.content.setups import set_up
from rules.core.contract import CHANCE, OVER
from rules.core.errors import BadInputError
from rules.core.events import NOBODY, Voice
from rules.planet_hexx import effects as fx
from rules.planet_hexx.card_text import rules_text
from rules.planet_hexx.pack import Ability, ActionType, By, Card, HexType, Icon, Surprise, Trigger
from rules.planet_hexx.validation import check_card
from tests.conformance.cases import play_out, purposeful_action
from tests.conformance.probes.planet_hexx import conserved
from tests.planet_hexx.kit import GREEN, HEXX, NAMES, SHIPPED, seat, turn, with_cards


def test_events_that_feed_each_other_cannot_make_a_turn_endless():
    effects = (fx.Salvage(), fx.Actions(2))
    loop = Card("Perpetual Motion", HexType.OBJECT, "loop", "Again!", copies=2, effects=effects)
    game = turn(pack=with_cards(loop), red=seat(hand=loop.name), discards=loop.name)
    for _ in range(3 + 2):
        game.do(f"event {loop.name}", f"salvage {loop.name}")
    assert game.deal().actor == GREEN


def any_effect(rng, kinds):
    def value(field):
        if isinstance(field.type, EnumMeta):
            return rng.choice(list(field.type))
        if field.type in (int, bool):
            return field.type(rng.choice((-2, 1, 3) if field.name == "change" else (1, 2, 3)))
        return (any_effect(rng, fx.Plain),)

    kind = rng.choice(get_args(kinds))
    return kind(*map(value, fields(kind)))


def any_card(rng, like):
    effects = tuple(any_effect(rng, fx.Effect) for _ in range(rng.randint(1, 2)))
    if like.is_map:
        icon = rng.choice(list(Icon))
        action = rng.choice([None, *ActionType]) if icon is Icon.START else None
        return replace(like, abilities=(Ability(icon, effects, action),))
    surprise = rng.choice([None, Surprise(rng.choice(list(Trigger)), rng.choice(list(By)))])
    return replace(like, effects=effects, surprise=surprise)


def strange_pack(rng):
    """The shipped pack, with every hex's text replaced by any that the check allows."""
    cards = []
    for like in SHIPPED.cards:
        while True:
            card = any_card(rng, like)
            try:
                check_card(SHIPPED, card, card.name)
            except BadInputError:
                continue
            cards.append(card)
            break
    return replace(SHIPPED, cards=tuple(cards))


@pytest.mark.parametrize("seed", range(4))
def test_a_game_with_a_strange_pack_ends_with_every_hex_accounted_for(seed):
    rng = Random(seed)
    pack = strange_pack(rng)
    HEXX.packs.check(pack)
    assert all(clause.text.endswith(".") for card in pack.cards for clause in rules_text(card))
    state = HEXX.start(replace(set_up(HEXX, 2 + seed % 3, {}), cards=pack))
    for action in play_out(state, lambda state: purposeful_action(HEXX, state, rng)):
        assert action in state.actions()
        assert state.actor == CHANCE or state.pending[-1].prompt(state, Voice(NAMES, NOBODY))
    conserved(state)
    assert state.actor == OVER
    assert (
        HEXX.restore(replace(set_up(HEXX, 2 + seed % 3, {}), cards=pack), state.position()) == state
    )


@pytest.mark.parametrize("seed", [1, 2])
def test_hard_searches_a_strange_pack_and_plays_legally(seed):
    rng = Random(seed)
    state = HEXX.start(replace(set_up(HEXX, 3, {}), cards=strange_pack(rng)))
    while state.actor != OVER and state.round < 3:
        if state.actor == CHANCE:
            action = rng.choice(state.actions())
        else:
            action = choose(HEXX.strategy, "expert", state.view(state.actor), seed, Budget(work=8))
        assert action in state.actions()
        state.apply(action)
