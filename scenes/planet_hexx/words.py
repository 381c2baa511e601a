"""The short text on a card in the hand. The inspector shows the full rules text."""

from collections.abc import Sequence

from engine.ui.prose import signed
from rules.core.errors import listed
from rules.core.language import N_, _, cached_text, inflect, ngettext
from rules.planet_hexx import effects as fx
from rules.planet_hexx.card_text import ACTION_NAMES, LABELS, OTHERS, sentence, top_amount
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

_WHOM = {
    Who.YOU: N_("you"),
    Who.RIVAL: N_("a rival"),
    Who.RIVALS: N_("rivals"),
    Who.THEM: N_("them", "one rival, who has been named already"),
}
_JUMPS = {
    Destination.BASE: (N_("jump to base"), N_("send {who} to base")),
    Destination.HERE: (N_("jump here"), N_("send {who} here")),
    Destination.SPACE: (N_("jump to any Space"), N_("send {who} to any Space")),
    Destination.TWIN: (N_("jump to its twin"), N_("send {who} to its twin")),
}
_LOSSES = {
    Who.YOU: N_("−{data} data"),
    Who.RIVAL: N_("a rival loses {data} data"),
    Who.RIVALS: N_("rivals lose {data} data"),
    Who.THEM: N_("they lose {data} data"),
}
_DISCARDS = {
    Who.YOU: N_("discard {count}"),
    Who.RIVAL: N_("a rival discards {count}"),
    Who.RIVALS: N_("rivals discard {count}"),
    Who.THEM: N_("they discard {count}"),
}
_PICKS = {
    Who.YOU: N_("pick: {one}, or {other}"),
    Who.RIVAL: N_("a rival picks: {one}, or {other}"),
    Who.RIVALS: N_("rivals pick: {one}, or {other}"),
    Who.THEM: N_("they pick: {one}, or {other}"),
}


@cached_text
def short_text(card: Card) -> str:
    parts = [*_played(card), *_standing(card), *map(_ability, card.abilities)]
    if card.barriers and not card.has_gate:
        parts.append(_("has barriers"))
    plain = _("land to collect") if card.is_planet else _("open space")
    return " ".join(map(sentence, parts or [plain]))


def needed(edges: Sequence[HexType]) -> str:
    return tallied(kind.label for kind in edges)


def _played(card: Card) -> list[str]:
    cost, surprise = card.cost, card.surprise
    effects = _joined(card.effects, own=not (surprise and surprise.by is By.RIVAL))
    if surprise:
        return [
            (
                _("if {trigger}: pay {cost}, {effects}").format(
                    trigger=_trigger(surprise), cost=cost, effects=effects
                )
                if cost
                else _("if {trigger}: {effects}").format(
                    trigger=_trigger(surprise), effects=effects
                )
            )
        ]
    return (
        [_("pay {cost} data: {effects}").format(cost=cost, effects=effects) if cost else effects]
        if card.effects
        else []
    )


def _standing(card: Card) -> list[str]:
    count, toll, parts = card.collect, card.toll, []
    if card.touches_planets:
        parts.append(_("may touch planets"))
    if card.lands_after:
        planets = listed(inflect(n, "short").removesuffix(" Colony") for n in card.lands_after)
        # Translators: A planet whose name has a form called `short` is listed by that form.
        parts.append(_("only after {planets}").format(planets=planets))
    if card.run_up:
        parts.append(
            _("roll {roll} or pay {toll} to enter").format(roll=_roll(card.run_up), toll=toll)
            if toll
            else _("roll {roll} to enter").format(roll=_roll(card.run_up))
        )
    elif toll:
        parts.append(_("pay {toll} to enter").format(toll=toll))
    if card.collect_roll:
        text = ngettext("roll {roll} for a cube", "roll {roll} for up to {count} cubes", count)
        parts.append(text.format(roll=_roll(card.collect_roll), count=count))
    elif count != 1:
        parts.append(ngettext("take a cube", "take up to {count} cubes", count).format(count=count))
    if card.upload_cost != UPLOAD_COST:
        parts.append(_("uploads for {cost}").format(cost=card.upload_cost))
    return parts


def _roll(least: int) -> str:
    return f"{least}{'+' * (least < BEST_ROLL)}"


def _ability(ability: Ability) -> str:
    effects = _joined(ability.effects)
    if ability.on is Icon.START and ability.action and ability.action is not ActionType.MOVE:
        return _("{action} here: {effects}").format(
            action=ACTION_NAMES[ability.action], effects=effects
        )
    return _("{label}: {text}").format(label=LABELS[ability.on], text=effects)


def _trigger(surprise: Surprise) -> str:
    least, most, kind = surprise.least, surprise.most, surprise.type
    if most is None:
        amount = f"{least}{'+' * (least != top_amount(surprise))}" * bool(least)
    else:
        amount = (
            str(most)
            if max(least, 1) == most
            else _("{least} to {most}").format(least=least, most=most)
        )
    yours, theirs = _trigger_messages(surprise, counted=bool(amount))
    return (yours if surprise.by is By.YOU else theirs).format(
        who=OTHERS.get(surprise.by),
        amount=amount,
        hex=kind.one if kind else _("a hex"),
        type=kind and kind.label,
    )


def _trigger_messages(surprise: Surprise, *, counted: bool) -> tuple[str, str]:
    """The clause about "you", and the one about {who}."""
    match surprise.when:
        case Trigger.ROLLS if counted:
            return _("you roll {amount}"), _("{who} rolls {amount}")
        case Trigger.ROLLS:
            return _("you roll"), _("{who} rolls")
        case Trigger.PLACES if counted:
            return _("you place {amount} cubes"), _("{who} places {amount} cubes")
        case Trigger.PLACES:
            return _("you place {hex}"), _("{who} places {hex}")
        case Trigger.COLLECTS if counted:
            return _("you collect {amount}"), _("{who} collects {amount}")
        case Trigger.COLLECTS:
            return _("you collect"), _("{who} collects")
        case Trigger.UPLOADS if counted:
            return _("you upload number {amount}"), _("{who} uploads number {amount}")
        case Trigger.UPLOADS:
            return _("you upload {hex}"), _("{who} uploads {hex}")
        case Trigger.PLAYS:
            return _("you play {hex}"), _("{who} plays {hex}")
        case Trigger.MEETS:
            return "", _("{who} joins you on {type}") if surprise.type else _("{who} joins you")
        case Trigger.ROBS:
            return "", _("{who} costs you data")


def _joined(effects: Sequence[Effect], *, own: bool = True) -> str:
    """`own` is whether it is "your" turn. In a rival's, the actions lost are the rival's."""
    match effects:
        case [fx.Actions(change), fx.Lose(data, Who.THEM)] if change < 0 and not own:
            return ngettext(
                "they lose {count} action and {data} data",
                "they lose {count} actions and {data} data",
                -change,
            ).format(count=-change, data=data)
    return ", ".join(_phrase(effect, own) for effect in effects) or _("nothing")


def _phrase(effect: Effect, own: bool) -> str:
    match effect:
        case fx.Gain(data):
            return _("+{data} data").format(data=data)
        case fx.Lose(data, who):
            return _LOSSES[who].format(data=data)
        case fx.Steal(data):
            return _("steal {data} data").format(data=data)
        case fx.Discount(data):
            return _("next upload costs {data} less").format(data=data)
        case fx.Restock(cubes, Where.HERE):
            return ngettext("+{count} cube here", "+{count} cubes here", cubes).format(count=cubes)
        case fx.Restock(cubes, Where.CHOSEN):
            return ngettext(
                "+{count} cube on a planet", "+{count} cubes on a planet", cubes
            ).format(count=cubes)
        case fx.Restock(cubes):
            return ngettext(
                "+{count} cube on empty planets", "+{count} cubes on empty planets", cubes
            ).format(count=cubes)
        case fx.Siphon(cubes, Where.HERE):
            return ngettext("take {count} cube", "take {count} cubes", cubes).format(count=cubes)
        case fx.Siphon(cubes):
            return ngettext(
                "take {count} cube from any planet", "take {count} cubes from any planet", cubes
            ).format(count=cubes)
        case fx.Draw(hexes):
            return _("draw {count}").format(count=hexes)
        case fx.Discard(hexes, who):
            return _DISCARDS[who].format(count=hexes)
        case fx.Salvage():
            return _("take a discard")
        case fx.Copy():
            return _("take it")
        case fx.Actions(change) if change > 0:
            return ngettext("+{count} action", "+{count} actions", change).format(count=change)
        case fx.Actions(change):
            return (
                ngettext("−{count} action", "−{count} actions", -change).format(count=-change)
                if own
                else ngettext(
                    "they lose {count} action", "they lose {count} actions", -change
                ).format(count=-change)
            )
        case fx.Boost(change):
            return _("Move {change}").format(change=signed(format(change, "+")))
        case fx.Fly(hexes, through_barriers):
            return (
                _("fly {count}, through barriers").format(count=hexes)
                if through_barriers
                else _("fly {count}").format(count=hexes)
            )
        case fx.Jump(to, who):
            return _JUMPS[to][who is not Who.YOU].format(who=_WHOM[who])
        case fx.Swap(who):
            return _("swap places with {who}").format(who=_WHOM[who])
        case fx.Forget():
            return _("reopen planets")
        case fx.Build(hexes):
            return ngettext(
                "place up to {count} map hex", "place up to {count} map hexes", hexes
            ).format(count=hexes)
        case fx.Shift(where):
            return _("move it") if where is Where.HERE else _("move any hex")
        case fx.Rotate():
            return _("turn a hex")
        case fx.Gamble(needs, win, lose):
            won, lost = _joined(win, own=own), _joined(lose, own=own)
            return (
                _("roll {roll} for {won}, or else {lost}").format(
                    roll=_roll(needs), won=won, lost=lost
                )
                if lose
                else _("roll {roll} for {won}").format(roll=_roll(needs), won=won)
            )
        case fx.Choice(first, second, who):
            return _PICKS[who].format(one=_joined(first, own=own), other=_joined(second, own=own))
