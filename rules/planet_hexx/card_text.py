"""A hex's rules text, written from its effects so that the two cannot disagree.

Each effect and each trigger is a whole clause, with a message for every subject that changes its
verb. Clauses are joined by messages too, so a translation decides the order of everything.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from rules.core.errors import listed
from rules.core.language import N_, _, ngettext, upper_first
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

LABELS = {
    Icon.ENTRY: N_("Entry", "an icon on a hex"),
    Icon.COLLECT: N_("Collect", "an icon on a hex"),
    Icon.THROUGH: N_("Through", "an icon on a hex"),
    Icon.STOP: N_("Stop", "an icon on a hex"),
    Icon.START: N_("Start", "an icon on a hex"),
    Icon.UPLOAD: N_("Upload", "an icon on a hex"),
    SURPRISE: N_("Surprise", "an icon on a hex"),
}
ACTION_NAMES = {
    ActionType.PLACE: N_("Place", "the name of an action"),
    ActionType.MOVE: N_("Move", "the name of an action"),
    ActionType.UPLOAD: N_("Upload", "the name of an action"),
    ActionType.REFRESH: N_("Refresh", "the name of an action"),
    ActionType.EVENT: N_("Event", "the name of an action"),
}
OTHERS = {By.RIVAL: N_("a rival"), By.ANYONE: N_("anyone")}
"""The players, other than "you", who can set off a surprise."""
_WHOM = {
    Who.YOU: N_("you"),
    Who.RIVAL: N_("a rival"),
    Who.RIVALS: N_("each rival"),
    Who.THEM: N_("them", "one rival, who has been named already"),
}
_SHIPS = {
    Who.YOU: N_("your ship"),
    Who.RIVAL: N_("a rival’s ship"),
    Who.RIVALS: N_("each rival’s ship"),
    Who.THEM: N_("their ship"),
}
_PLANETS = {
    Where.HERE: N_("this planet"),
    Where.CHOSEN: N_("any planet"),
    Where.EMPTY: N_("each empty planet"),
}
_PORTS = {
    Destination.BASE: N_("the base"),
    Destination.HERE: N_("this hex"),
    Destination.SPACE: N_("any Space hex"),
    Destination.TWIN: N_("another hex of this name, if you like"),
}


class Clause(NamedTuple):
    label: str
    """An `Icon`, SURPRISE, or "" for text that has no icon."""
    text: str

    def __str__(self) -> str:
        if not self.label:
            return self.text
        return _("{label}: {text}").format(label=LABELS[self.label], text=self.text)


def rules_text(card: Card) -> list[Clause]:
    clauses = [*_standing_rules(card), *map(_ability, card.abilities)]
    cost = card.cost
    if card.surprise:
        trigger = trigger_text(card.surprise)
        effects = _joined(card.effects, own=card.surprise.by is not By.RIVAL)
        text = (
            _("When {trigger}, pay {cost} data: {effects}.").format(
                trigger=trigger, cost=cost, effects=effects
            )
            if cost
            else _("When {trigger}, {effects}.").format(trigger=trigger, effects=effects)
        )
        clauses.insert(0, Clause(SURPRISE, text))
    elif card.effects:
        price = [_("Pay {cost} data.").format(cost=cost)] * bool(cost)
        clauses.insert(0, Clause("", " ".join([*price, sentence(_joined(card.effects))])))
    runs = groupby(clauses, key=lambda clause: clause.label)
    return [Clause(label, " ".join(clause.text for clause in run)) for label, run in runs]


def option_text(effects: Sequence[Effect], *, own: bool) -> str:
    """One option of a choice, worded for the hex's owner or for the rival who must choose."""
    return upper_first(_joined(effects) if own else _in_order([*map(_for_rival, effects)]))


def top_amount(surprise: Surprise) -> int | None:
    """The largest amount that a surprise's trigger can have."""
    return {Trigger.ROLLS: _TOP_FACE, Trigger.UPLOADS: EDGES - 1}.get(surprise.when)


def trigger_text(surprise: Surprise) -> str:
    """The clause that follows "when" or "until"."""
    amount = _amount(surprise.least, surprise.most, top_amount(surprise))
    yours, theirs, anything = _trigger(surprise.when, counted=bool(amount))
    if surprise.when is Trigger.MEETS and surprise.type:
        theirs = _("{who} ends a Move on your {type} hex")
    return (yours if surprise.by is By.YOU else theirs).format(
        who=OTHERS.get(surprise.by),
        amount=amount,
        hex=surprise.type.one if surprise.type else anything,
        type=surprise.type and surprise.type.label,
        edges=EDGES,
    )


def _trigger(when: Trigger, *, counted: bool) -> tuple[str, str, str]:
    """The clause about "you", the one about {who}, and the words for a {hex} of any type."""
    match when, counted:
        case Trigger.ROLLS, True:
            return _("you roll {amount} to move"), _("{who} rolls {amount} to move"), ""
        case Trigger.ROLLS, False:
            return _("you roll to move"), _("{who} rolls to move"), ""
        case Trigger.PLACES, True:
            yours = _("you place {hex} with {amount} clear cubes")
            return yours, _("{who} places {hex} with {amount} clear cubes"), _("a map hex")
        case Trigger.PLACES, False:
            return _("you place {hex}"), _("{who} places {hex}"), _("a map hex")
        case Trigger.COLLECTS, True:
            return _("you collect {amount} data"), _("{who} collects {amount} data"), ""
        case Trigger.COLLECTS, False:
            return _("you collect data"), _("{who} collects data"), ""
        case Trigger.UPLOADS, True:
            yours = _("you upload {hex} as number {amount} of {edges}")
            return yours, _("{who} uploads {hex} as number {amount} of {edges}"), _("a hex")
        case Trigger.UPLOADS, False:
            return _("you upload {hex}"), _("{who} uploads {hex}"), _("a hex")
        case Trigger.ROBS, True:
            return "", _("{who} costs you {amount} data, other than by a surprise"), ""
        case Trigger.ROBS, False:
            return "", _("{who} costs you data, other than by a surprise"), ""
    if when is Trigger.PLAYS:
        return _("you play {hex}"), _("{who} plays {hex}"), _("an event")
    return "", _("{who} ends a Move on your hex"), ""


def _amount(least: int, most: int | None = None, top: int | None = _TOP_FACE) -> str:
    if least in (most, top):
        return str(least)
    if most is None:
        return _("{least} or more").format(least=least) if least else ""
    return (
        _("{least} to {most}").format(least=least, most=most)
        if least
        else _("{most} or less").format(most=most)
    )


def _standing_rules(card: Card) -> list[Clause]:
    rules = []
    if card.touches_planets:
        rules.append(_("May be placed next to planets."))
    if card.lands_after:
        rules.append(
            _("Land only straight after {planets}.").format(planets=listed(card.lands_after))
        )
    if card.has_gate:
        rules.append(_gate(_amount(card.run_up), card.toll))
    clauses = [Clause("", text) for text in rules]
    if card.collect != 1 or card.collect_roll or card.orange:
        clauses.append(Clause(Icon.COLLECT, _collecting(card)))
    if card.upload_cost != UPLOAD_COST:
        clauses.append(Clause(Icon.UPLOAD, _("Costs {cost} data.").format(cost=card.upload_cost)))
    return clauses


def _gate(roll: str, toll: int) -> str:
    if not roll:
        return _("Paying {toll} data gets you in past its barriers. Leaving is free.").format(
            toll=toll
        )
    return (
        _(
            "A Move roll of {roll} or paying {toll} data gets you in past its barriers. "
            "Leaving is free."
        ).format(roll=roll, toll=toll)
        if toll
        else _("A Move roll of {roll} gets you in past its barriers. Leaving is free.").format(
            roll=roll
        )
    )


def _collecting(card: Card) -> str:
    count, roll = card.collect, _amount(card.collect_roll)
    if roll:
        text = ngettext(
            "roll {roll} to take a cube", "roll {roll} to take up to {count} cubes", count
        )
    else:
        text = ngettext("take a cube", "take up to {count} cubes", count)
    collect = text.format(count=count, roll=roll)
    return sentence(
        _("{collect} (orange is {data} data)").format(collect=collect, data=ORANGE)
        if card.orange
        else collect
    )


def _ability(ability: Ability) -> Clause:
    only_boosts = all(isinstance(effect, fx.Boost) for effect in ability.effects)
    effects = _joined(ability.effects)
    if ability.action and not (ability.action is ActionType.MOVE and only_boosts):
        return Clause(
            ability.on,
            _("On {action}, {effects}.").format(
                action=ACTION_NAMES[ability.action], effects=effects
            ),
        )
    if ability.on is Icon.THROUGH:
        return Clause(ability.on, _("As you leave, {effects}.").format(effects=effects))
    return Clause(ability.on, sentence(effects))


def sentence(clause: str) -> str:
    return upper_first(_("{clause}.").format(clause=clause))


def _joined(effects: Sequence[Effect], *, own: bool = True) -> str:
    """`own` is whether it is "your" turn when these happen."""
    return _in_order([_phrase(effect, own) for effect in effects])


def _in_order(clauses: Sequence[str]) -> str:
    if not clauses:
        return _("nothing happens")
    return reduce(
        lambda first, then: _("{first}, then {then}").format(first=first, then=then), clauses
    )


def _by(who: Who, yours: str, theirs: str, others: str, **values: object) -> str:
    """Choose the clause about "you", about the rival who was named already, or about {who}."""
    return {Who.YOU: yours, Who.THEM: theirs}.get(who, others).format(who=_WHOM[who], **values)


def _phrase(effect: Effect, own: bool) -> str:
    match effect:
        case fx.Gain(data):
            return _("gain {data} data").format(data=data)
        case fx.Lose(data, who):
            yours, theirs = _("lose {data} data"), _("they lose {data} data")
            return _by(who, yours, theirs, _("{who} loses {data} data"), data=data)
        case fx.Steal(data, who):
            return _("take {data} data from {who}").format(data=data, who=_WHOM[who])
        case fx.Discount(data):
            return _("save {data} data on your next Upload this turn (not cumulative)").format(
                data=data
            )
        case fx.Restock(cubes, where):
            return ngettext(
                "put {count} cube on {planet}", "put {count} cubes on {planet}", cubes
            ).format(count=cubes, planet=_PLANETS[where])
        case fx.Siphon(cubes, Where.HERE):
            return ngettext(
                "take {count} clear cube from it", "take {count} clear cubes from it", cubes
            ).format(count=cubes)
        case fx.Siphon(cubes, where):
            return ngettext(
                "take {count} clear cube from {planet}",
                "take {count} clear cubes from {planet}",
                cubes,
            ).format(count=cubes, planet=_PLANETS[where])
        case fx.Draw(hexes):
            return ngettext("draw {count} hex", "draw {count} hexes", hexes).format(count=hexes)
        case fx.Discard(hexes, who):
            yours = ngettext("discard {count} hex", "discard {count} hexes", hexes)
            theirs = ngettext("they discard {count} hex", "they discard {count} hexes", hexes)
            others = ngettext("{who} discards {count} hex", "{who} discards {count} hexes", hexes)
            return _by(who, yours, theirs, others, count=hexes)
        case fx.Salvage():
            return _("take any hex from the discards")
        case fx.Copy():
            return _("take it from the discards")
        case fx.Actions(change) if change > 0:
            return (
                ngettext(
                    "gain {count} action (once a turn)",
                    "gain {count} actions (once a turn)",
                    change,
                ).format(count=change)
                if own
                else ngettext(
                    "they gain {count} action (once a turn)",
                    "they gain {count} actions (once a turn)",
                    change,
                ).format(count=change)
            )
        case fx.Actions(change):
            return (
                ngettext("lose {count} action", "lose {count} actions", -change).format(
                    count=-change
                )
                if own
                else ngettext(
                    "they lose {count} action", "they lose {count} actions", -change
                ).format(count=-change)
            )
        case fx.Boost(change) if change > 0:
            return ngettext(
                "the Move is {count} hex longer", "the Move is {count} hexes longer", change
            ).format(count=change)
        case fx.Boost(change):
            return ngettext(
                "the Move is {count} hex shorter", "the Move is {count} hexes shorter", -change
            ).format(count=-change)
        case fx.Fly(hexes, through_barriers=True):
            return ngettext(
                "fly up to {count} hex through barriers, and land or stop as usual",
                "fly up to {count} hexes through barriers, and land or stop as usual",
                hexes,
            ).format(count=hexes)
        case fx.Fly(hexes):
            return ngettext(
                "fly up to {count} hex, and land or stop as usual",
                "fly up to {count} hexes, and land or stop as usual",
                hexes,
            ).format(count=hexes)
        case fx.Jump(to, Who.YOU):
            return _("jump to {place}").format(place=_PORTS[to])
        case fx.Jump(to, who):
            return _("send {ship} to {place}").format(ship=_SHIPS[who], place=_PORTS[to])
        case fx.Swap(who):
            return _("swap places with {ship} if both may land (neither collects)").format(
                ship=_SHIPS[who]
            )
        case fx.Forget():
            return _("forget which planets you last landed on")
        case fx.Build(hexes):
            return ngettext(
                "place up to {count} map hex", "place up to {count} map hexes", hexes
            ).format(count=hexes)
        case fx.Shift(where):
            return _("you may move this hex") if where is Where.HERE else _("you may move any hex")
        case fx.Rotate():
            return _("you may turn a hex that has barriers")
        case fx.Gamble(needs, win, lose):
            roll, won, lost = _amount(needs), _joined(win, own=own), _joined(lose, own=own)
            return (
                _("roll. On {roll}, {won}; otherwise {lost}").format(roll=roll, won=won, lost=lost)
                if lose
                else _("roll. On {roll}, {won}").format(roll=roll, won=won)
            )
        case fx.Choice(first, second, who):
            one, other = _joined(first, own=own), _joined(second, own=own)
            yours, theirs = _("choose: {one}; or {other}"), _("they choose: {one}; or {other}")
            others = _("{who} chooses: {one}; or {other}")
            return _by(who, yours, theirs, others, one=one, other=other)


def _for_rival(effect: Effect) -> str:
    """An effect, worded for the rival who must choose it."""
    match effect:
        case fx.Steal(data, Who.THEM):
            return _("hand over {data} data").format(data=data)
        case fx.Lose(data, Who.THEM):
            return _("lose {data} data").format(data=data)
        case fx.Discard(hexes, Who.THEM):
            return ngettext("discard {count} hex", "discard {count} hexes", hexes).format(
                count=hexes
            )
        case fx.Jump(to, Who.THEM):
            return _("be sent to {place}").format(place=_PORTS[to])
    return _("let them have “{effect}”").format(effect=_phrase(effect, True))
