"""A hex's rules text, written from its effects so that the two cannot disagree."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rules.core.errors import listed
from rules.core.events import plural
from rules.planet_hexx import effects as fx
from rules.planet_hexx.effects import Destination, Effect, Where, Who
from rules.planet_hexx.pack import (
    EDGES,
    ORANGE,
    UPLOAD_COST,
    Ability,
    ActionType,
    By,
    Card,
    Icon,
    Surprise,
    Trigger,
)

SURPRISE = "surprise"
_TOP_FACE = 6


class Clause(NamedTuple):
    label: str
    """An `Icon`, SURPRISE, or "" for text that has no icon."""
    text: str

    def __str__(self) -> str:
        return f"{self.label.capitalize()}: {self.text}" if self.label else self.text


def rules_text(card: Card) -> list[Clause]:
    clauses = [*_standing_rules(card), *map(_ability, card.abilities)]
    price = f"pay {card.cost} data to " if card.cost else ""
    if card.surprise:
        own = card.surprise.by is not By.RIVAL
        played = f"when {trigger_text(card.surprise)}, {price}{_joined(card.effects, own=own)}"
        clauses.insert(0, Clause(SURPRISE, _sentence(played)))
    elif card.effects:
        cost = f"Pay {card.cost} data. " if card.cost else ""
        clauses.insert(0, Clause("", cost + _sentence(_joined(card.effects))))
    runs = groupby(clauses, key=lambda clause: clause.label)
    return [Clause(label, " ".join(text for _, text in run)) for label, run in runs]


def option_text(effects: Sequence[Effect], *, own: bool) -> str:
    """One option of a choice, worded for the hex's owner or for the rival who must choose."""
    text = _joined(effects) if own else ", then ".join(map(_for_rival, effects))
    return _sentence(text).removesuffix(".")


def trigger_parts(surprise: Surprise) -> tuple[str, str, int | None]:
    """Who sets a surprise off, the ending of their verb, and the largest amount possible."""
    who = {By.RIVAL: "a rival", By.YOU: "you", By.ANYONE: "anyone"}[surprise.by]
    top = {Trigger.ROLLS: _TOP_FACE, Trigger.UPLOADS: EDGES - 1}.get(surprise.when)
    return who, "" if surprise.by is By.YOU else "s", top


def trigger_text(surprise: Surprise) -> str:
    who, s, top = trigger_parts(surprise)
    amount = _amount(surprise.least, surprise.most, top)
    kind = surprise.type.one if surprise.type else ""
    data = f"{amount} data".strip()
    placed = f"{kind or 'a map hex'}{f' with {amount} clear cubes' if amount else ''}"
    place = f" as number {amount} of {EDGES}" if amount else ""
    meeting = f"{surprise.type.label} hex" if surprise.type else "hex"
    return {
        Trigger.ROLLS: " ".join(filter(None, (who, f"roll{s}", amount, "to move"))),
        Trigger.PLACES: f"{who} place{s} {placed}",
        Trigger.COLLECTS: f"{who} collect{s} {data}",
        Trigger.UPLOADS: f"{who} upload{s} {kind or 'a hex'}{place}",
        Trigger.PLAYS: f"{who} play{s} {kind or 'an event'}",
        Trigger.MEETS: f"{who} ends a Move on your {meeting}",
        Trigger.ROBS: f"{who} costs you {data}, other than by a surprise",
    }[surprise.when]


def _amount(least: int, most: int | None = None, top: int | None = _TOP_FACE) -> str:
    if least in (most, top):
        return str(least)
    if most is None:
        return f"{least} or more" if least else ""
    return f"{least} to {most}" if least else f"{most} or less"


def _standing_rules(card: Card) -> list[Clause]:
    ways_in = [f"a Move roll of {_amount(card.run_up)}"] * bool(card.run_up)
    ways_in += [f"paying {card.toll} data"] * bool(card.toll)
    cubes = "a cube" if card.collect == 1 else f"up to {card.collect} cubes"
    luck = f"roll {_amount(card.collect_roll)} to " if card.collect_roll else ""
    worth = f" (orange is {ORANGE} data)" if card.orange else ""
    rules = (
        (card.touches_planets, "", "may be placed next to planets"),
        (card.lands_after, "", f"land only straight after {listed(card.lands_after or [''])}"),
        (ways_in, "", f"{' or '.join(ways_in)} gets you in past its barriers. Leaving is free"),
        (card.collect != 1 or luck or worth, Icon.COLLECT, f"{luck}take {cubes}{worth}"),
        (card.upload_cost != UPLOAD_COST, Icon.UPLOAD, f"costs {card.upload_cost} data"),
    )
    return [Clause(label, _sentence(text)) for holds, label, text in rules if holds]


def _ability(ability: Ability) -> Clause:
    only_boosts = all(isinstance(effect, fx.Boost) for effect in ability.effects)
    launch = ability.action is ActionType.MOVE and only_boosts
    only = f"on {ability.action.capitalize()}, " if ability.action and not launch else ""
    leaving = "as you leave, " if ability.on is Icon.THROUGH else ""
    return Clause(ability.on, _sentence(f"{only}{leaving}{_joined(ability.effects)}"))


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def _joined(effects: Sequence[Effect], *, own: bool = True) -> str:
    """`own` is whether it is "your" turn when these happen."""
    return ", then ".join(_phrase(effect, own) for effect in effects) or "nothing happens"


def _hexes(count: int) -> str:
    return plural(count, "hex", "hexes")


_WHOM = {Who.YOU: "you", Who.RIVAL: "a rival", Who.RIVALS: "each rival", Who.THEM: "them"}
_WHOSE = {Who.YOU: "your", Who.RIVAL: "a rival’s", Who.RIVALS: "each rival’s", Who.THEM: "their"}
_PLANET = {Where.HERE: "this planet", Where.CHOSEN: "any planet", Where.EMPTY: "each empty planet"}
_PORT = {
    Destination.BASE: "the base",
    Destination.HERE: "this hex",
    Destination.SPACE: "any Space hex",
    Destination.TWIN: "another hex of this name, if you like",
}


def _does(who: Who, verb: str) -> str:
    return {Who.YOU: verb, Who.THEM: f"they {verb}"}.get(who, f"{_WHOM[who]} {verb}s")


def _phrase(effect: Effect, own: bool) -> str:
    match effect:
        case fx.Gain(data):
            return f"gain {data} data"
        case fx.Lose(data, who):
            return f"{_does(who, 'lose')} {data} data"
        case fx.Steal(data, who):
            return f"take {data} data from {_WHOM[who]}"
        case fx.Discount(data):
            return f"save {data} data on your next Upload this turn (not cumulative)"
        case fx.Restock(cubes, where):
            return f"put {plural(cubes, 'cube')} on {_PLANET[where]}"
        case fx.Siphon(cubes, where):
            source = "it" if where is Where.HERE else _PLANET[where]
            return f"take {plural(cubes, 'clear cube')} from {source}"
        case fx.Draw(hexes):
            return f"draw {_hexes(hexes)}"
        case fx.Discard(hexes, who):
            return f"{_does(who, 'discard')} {_hexes(hexes)}"
        case fx.Salvage():
            return "take any hex from the discards"
        case fx.Copy():
            return "take it from the discards"
        case fx.Actions(change):
            verb = _does(Who.YOU if own else Who.THEM, "gain" if change > 0 else "lose")
            return f"{verb} {plural(abs(change), 'action')}{' (once a turn)' * (change > 0)}"
        case fx.Boost(change):
            return f"the Move is {_hexes(abs(change))} {'longer' if change > 0 else 'shorter'}"
        case fx.Fly(hexes, through_barriers):
            how = " through barriers" * through_barriers
            return f"fly up to {_hexes(hexes)}{how}, and land or stop as usual"
        case fx.Jump(to, Who.YOU):
            return f"jump to {_PORT[to]}"
        case fx.Jump(to, who):
            return f"send {_WHOSE[who]} ship to {_PORT[to]}"
        case fx.Swap(who):
            return f"swap places with {_WHOSE[who]} ship if both may land (neither collects)"
        case fx.Forget():
            return "forget which planets you last landed on"
        case fx.Build(hexes):
            return f"place up to {plural(hexes, 'map hex', 'map hexes')}"
        case fx.Shift(where):
            return f"you may move {'this' if where is Where.HERE else 'any'} hex"
        case fx.Rotate():
            return "you may turn a hex that has barriers"
        case fx.Gamble(needs, win, lose):
            otherwise = f"; otherwise {_joined(lose, own=own)}" if lose else ""
            return f"roll. On {_amount(needs)}, {_joined(win, own=own)}{otherwise}"
        case fx.Choice(first, second, who):
            one, other = _joined(first, own=own), _joined(second, own=own)
            return f"{_does(who, 'choose')}: {one}; or {other}"


def _for_rival(effect: Effect) -> str:
    """An effect, worded for the rival who must choose it."""
    match effect:
        case fx.Steal(data, Who.THEM):
            return f"hand over {data} data"
        case fx.Lose(data, Who.THEM):
            return f"lose {data} data"
        case fx.Discard(hexes, Who.THEM):
            return f"discard {_hexes(hexes)}"
        case fx.Jump(to, Who.THEM):
            return f"be sent to {_PORT[to]}"
    return f"let them have “{_phrase(effect, True)}”"
