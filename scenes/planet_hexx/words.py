"""The short text on a card in the hand. The inspector shows the full rules text."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.core.errors import listed
from rules.core.events import plural
from rules.planet_hexx import effects as fx
from rules.planet_hexx.card_text import trigger_parts
from rules.planet_hexx.effects import Destination, Effect, Where, Who
from rules.planet_hexx.pack import (
    UPLOAD_COST,
    Ability,
    ActionType,
    By,
    Card,
    HexType,
    Icon,
    Surprise,
    Trigger,
)
from rules.planet_hexx.reach import BEST_ROLL
from scenes.core.wording import tallied

_WHOM = {Who.YOU: "you", Who.RIVAL: "a rival", Who.RIVALS: "rivals", Who.THEM: "them"}
_PLANET = {Where.HERE: "here", Where.CHOSEN: "on a planet", Where.EMPTY: "on empty planets"}
_PORT = {
    Destination.BASE: "to base",
    Destination.HERE: "here",
    Destination.SPACE: "to any Space",
    Destination.TWIN: "to its twin",
}


@lru_cache(maxsize=256)
def short_text(card: Card) -> str:
    parts = [*_played(card), *_standing(card), *map(_ability, card.abilities)]
    if card.barriers and not card.has_gate:
        parts.append("has barriers")
    plain = "land to collect" if card.is_planet else "open space"
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts or [plain])


def needed(edges: Sequence[HexType]) -> str:
    return tallied(kind.label for kind in edges)


def _played(card: Card) -> list[str]:
    does = _joined(card.effects)
    if card.surprise is None:
        return [f"pay {card.cost} data: " * bool(card.cost) + does] if card.effects else []
    if card.surprise.by is By.RIVAL:  # In a rival's turn, the actions lost are the rival's.
        does = re.sub(r"−(\d+ action)", r"they lose \1", does)
        does = re.sub(r"(they lose [^,]+), they lose", r"\1 and", does)
    return [f"if {_trigger(card.surprise)}: {f'pay {card.cost}, ' * bool(card.cost)}{does}"]


def _standing(card: Card) -> list[str]:
    ways_in = [_roll(card.run_up)] * bool(card.run_up) + [f"pay {card.toll}"] * bool(card.toll)
    cubes = "a cube" if card.collect == 1 else f"up to {card.collect} cubes"
    after = listed(name.removesuffix(" Colony") for name in card.lands_after or [""])
    rules = (
        (card.touches_planets, "may touch planets"),
        (card.lands_after, f"only after {after}"),
        (ways_in, f"{' or '.join(ways_in)} to enter"),
        (card.collect_roll, f"{_roll(card.collect_roll)} for {cubes}"),
        (card.collect != 1 and not card.collect_roll, f"take {cubes}"),
        (card.upload_cost != UPLOAD_COST, f"uploads for {card.upload_cost}"),
    )
    return [text for holds, text in rules if holds]


def _roll(least: int) -> str:
    return f"roll {least}{'+' * (least < BEST_ROLL)}"


def _ability(ability: Ability) -> str:
    narrowed = ability.on is Icon.START and ability.action not in (None, ActionType.MOVE)
    return f"{f'{ability.action} here' if narrowed else ability.on}: {_joined(ability.effects)}"


def _trigger(surprise: Surprise) -> str:
    (who, s, top), least, most = trigger_parts(surprise), surprise.least, surprise.most
    if most is None:
        amount = f"{least}{'+' * (least != top)}" * bool(least)
    else:
        amount = str(most) if max(least, 1) == most else f"{least} to {most}"
    kind = surprise.type.one if surprise.type else "a hex"
    words = {
        Trigger.ROLLS: f"roll{s} {amount}",
        Trigger.PLACES: f"place{s} {f'{amount} cubes' if amount else kind}",
        Trigger.COLLECTS: f"collect{s} {amount}",
        Trigger.UPLOADS: f"upload{s} {f'number {amount}' if amount else kind}",
        Trigger.PLAYS: f"play{s} {kind}",
        Trigger.MEETS: f"joins you{f' on {surprise.type.label}' if surprise.type else ''}",
        Trigger.ROBS: "costs you data",
    }
    return f"{who} {words[surprise.when]}".strip()


def _joined(effects: Sequence[Effect]) -> str:
    return ", ".join(map(_phrase, effects)) or "nothing"


def _does(who: Who, verb: str) -> str:
    others = {Who.RIVAL: f"a rival {verb}s", Who.RIVALS: f"rivals {verb}", Who.THEM: f"they {verb}"}
    return others.get(who, verb)


def _phrase(effect: Effect) -> str:
    match effect:
        case fx.Gain(data):
            return f"+{data} data"
        case fx.Lose(data, Who.YOU):
            return f"−{data} data"
        case fx.Lose(data, who):
            return f"{_does(who, 'lose')} {data} data"
        case fx.Steal(data):
            return f"steal {data} data"
        case fx.Discount(data):
            return f"next upload costs {data} less"
        case fx.Restock(cubes, where):
            return f"+{plural(cubes, 'cube')} {_PLANET[where]}"
        case fx.Siphon(cubes, where):
            return f"take {plural(cubes, 'cube')}{' from any planet' * (where is not Where.HERE)}"
        case fx.Draw(hexes):
            return f"draw {hexes}"
        case fx.Discard(hexes, who):
            return f"{_does(who, 'discard')} {hexes}"
        case fx.Salvage():
            return "take a discard"
        case fx.Copy():
            return "take it"
        case fx.Actions(change):
            return f"{'+' if change > 0 else '−'}{plural(abs(change), 'action')}"
        case fx.Boost(change):
            return f"Move {'+' if change > 0 else '−'}{abs(change)}"
        case fx.Fly(hexes, through_barriers):
            return f"fly {hexes}{', through barriers' * through_barriers}"
        case fx.Jump(to, Who.YOU):
            return f"jump {_PORT[to]}"
        case fx.Jump(to, who):
            return f"send {_WHOM[who]} {_PORT[to]}"
        case fx.Swap(who):
            return f"swap places with {_WHOM[who]}"
        case fx.Forget():
            return "reopen planets"
        case fx.Build(hexes):
            return f"place up to {plural(hexes, 'map hex', 'map hexes')}"
        case fx.Shift(where):
            return f"move {'it' if where is Where.HERE else 'any hex'}"
        case fx.Rotate():
            return "turn a hex"
        case fx.Gamble(needs, win, lose):
            return f"{_roll(needs)} for {_joined(win)}{f', or else {_joined(lose)}' * bool(lose)}"
        case fx.Choice(first, second, who):
            return f"{_does(who, 'pick')}: {_joined(first)}, or {_joined(second)}"
