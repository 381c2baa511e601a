"""Checking that a pack can be played. Each error names the card and the field."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import fields
from typing import NamedTuple

from rules.core.errors import listed, require
from rules.core.language import _
from rules.core.text import is_blank, is_printable
from rules.planet_hexx import effects as fx
from rules.planet_hexx.effects import Destination, Effect, Where, Who
from rules.planet_hexx.pack import BLANK, EDGES, By, Card, HexType, Icon, Mission, Pack, Trigger
from rules.planet_hexx.state import HAND, SEATS

MOST_HEXES = 300
_MOST_LISTED = {"cards": 400, "files": 100}
_LONGEST = {"name": 24, "picture": 60, "wit": 80, "story": 400}
_MOST_EFFECTS = 4
_DIE = range(1, 7)
_RANGES = {
    "copies": range(21),
    "upload_cost": range(10),
    "cubes": range(21),
    "orange": range(6),
    "collect": range(1, 10),
    "collect_roll": range(7),
    "toll": range(10),
    "run_up": range(7),
    "cost": range(10),
}
_PLANET_FIELDS = (
    *("cubes", "orange", "collect", "collect_roll"),
    *("touches_planets", "lands_after", "toll", "run_up"),
)
_MAP_FIELDS = ("barriers",)
_EVENT_FIELDS = ("cost", "effects", "surprise")
_BLANK_CARD = Card("", HexType.SPACE, "", "")


class _Scope(NamedTuple):
    """The context of an effect, which decides what it may refer to."""

    path: str
    here: bool = False
    them: bool = False
    moving: bool = False
    answers_event: bool = False
    ordinary_event: bool = False
    turn: By = By.YOU
    """Whose turn it is."""


def check_pack(pack: Pack) -> None:
    for field, most in _MOST_LISTED.items():
        count = len(getattr(pack, field))
        require(
            count <= most,
            field,
            _("there are {count}; the most is {most}").format(count=count, most=most),
        )
    _unique("cards", [card.name for card in pack.cards])
    for number, card in enumerate(pack.cards, 1):
        check_card(pack, card, f"cards {number} ({card.name})")
    for field, kind in (("base", HexType.SPACE), ("colony", HexType.PLANET)):
        name = getattr(pack, field)
        known = any(card.name == name and card.type is kind for card in pack.cards)
        require(
            known,
            field,
            _("the pack has no {kind} hex called {name}").format(kind=kind.label, name=repr(name)),
        )
        walled = pack.cards[pack.number(name)].barriers
        require(
            not walled,
            field,
            _("{name} is a starting hex, so it cannot have barriers").format(name=name),
        )
    size, least = len(pack.deck()), HAND * SEATS[-1]
    fits = least <= size <= MOST_HEXES
    require(
        fits,
        "cards",
        _("the deck has {size} hexes, and needs {least} to {most_hexes}").format(
            size=size, least=least, most_hexes=MOST_HEXES
        ),
    )
    enough = len(pack.files) >= SEATS[-1]
    require(
        enough,
        "files",
        _("{seat} players need {seat} files, not {count}").format(
            seat=SEATS[-1], count=len(pack.files)
        ),
    )
    _unique("files", [side.name for file in pack.files for side in file.sides])
    for number, file in enumerate(pack.files, 1):
        for label, side in zip(("front", "back"), file.sides, strict=True):
            _check_mission(
                pack,
                side,
                f"files {number}, {label} ({side.name})",
            )


def check_card(pack: Pack, card: Card, path: str) -> None:
    for field in ("name", "picture", "wit"):
        if (text := getattr(card, field)) or field == "name":
            _check_text(text, path, field)
    for field, allowed in _RANGES.items():
        _within(getattr(card, field), allowed, f"{path}, {field}")
    foreign = _EVENT_FIELDS if card.is_map else _MAP_FIELDS
    for field in (*foreign, *(() if card.is_planet else _PLANET_FIELDS)):
        unset = getattr(card, field) == getattr(_BLANK_CARD, field)
        require(
            unset, f"{path}, {field}", _("{hex} cannot have this").format(hex=card.type.one_hex)
        )
    for side in card.barriers:
        _within(side, range(EDGES), f"{path}, barriers")
    gate = "toll" if card.toll else "run_up"
    require(bool(card.barriers) or not card.has_gate, f"{path}, {gate}", _("it has no barriers"))
    planets = [other.name for other in pack.cards if other.is_planet and other.name != card.name]
    for name in card.lands_after:
        require(
            name in planets,
            f"{path}, lands_after",
            _("there is no other planet {name}").format(name=repr(name)),
        )
    _check_abilities(card, path)
    if not card.is_map:
        _check_event(card, path)


def _check_abilities(card: Card, path: str) -> None:
    barred = {HexType.PLANET: {Icon.THROUGH}, HexType.SPACE: {Icon.COLLECT}}
    require(
        len(card.abilities) <= _MOST_EFFECTS,
        f"{path}, abilities",
        _("it has too many"),
    )
    for number, ability in enumerate(card.abilities, 1):
        where, icon = f"{path}, abilities {number}", ability.on
        possible = icon not in barred.get(card.type, set(Icon) - {Icon.UPLOAD})
        require(
            possible,
            f"{where}, on",
            _("{icon} never happens to {hex}").format(icon=icon, hex=card.type.one_hex),
        )
        filtered = ability.action is None or icon is Icon.START
        require(
            filtered,
            f"{where}, action",
            _("only a start ability names an action"),
        )
        moving = icon in (Icon.THROUGH, Icon.START)
        scope = _Scope(f"{where}, effects", here=icon is not Icon.UPLOAD, moving=moving)
        _check_effects(ability.effects, scope)


def _check_event(card: Card, path: str) -> None:
    scope, surprise = (
        _Scope(f"{path}, effects", ordinary_event=True),
        card.surprise,
    )
    if surprise:
        where, trigger = f"{path}, surprise", surprise.when
        allowed = _DIE if surprise.least and trigger is Trigger.ROLLS else range(99)
        _within(surprise.least, allowed, f"{where}, least")
        ordered = surprise.most is None or surprise.most >= max(surprise.least, 1)
        require(
            ordered,
            f"{where}, most",
            _("it is too small for anything to set it off"),
        )
        if surprise.least or surprise.most:
            counted = trigger not in (Trigger.PLAYS, Trigger.MEETS)
            require(
                counted,
                f"{where}, least",
                _("{trigger} has no amount").format(trigger=trigger),
            )
        if surprise.type is not None:
            typed = trigger in (Trigger.PLACES, Trigger.PLAYS, Trigger.UPLOADS, Trigger.MEETS)
            require(
                typed,
                f"{where}, type",
                _("{trigger} has no type of hex").format(trigger=trigger),
            )
        rival = surprise.by is By.RIVAL
        if trigger in (Trigger.MEETS, Trigger.ROBS):
            require(
                rival,
                f"{where}, by",
                _("only a rival {trigger}").format(trigger=trigger),
            )
        here = trigger in (Trigger.PLACES, Trigger.COLLECTS, Trigger.MEETS)
        moving, answers_event = trigger is Trigger.ROLLS, trigger is Trigger.PLAYS
        scope = _Scope(scope.path, here, rival, moving, answers_event, turn=surprise.by)
    _check_effects(card.effects, scope)


def _check_effects(effects: Sequence[Effect], scope: _Scope, least: int = 1) -> None:
    fits = least <= len(effects) <= _MOST_EFFECTS
    require(
        fits,
        scope.path,
        _("it should list {least} to {most_effects} effects").format(
            least=least, most_effects=_MOST_EFFECTS
        ),
    )
    for number, effect in enumerate(effects, 1):
        _check_effect(effect, scope._replace(path=f"{scope.path} {number}"))


def _check_effect(effect: Effect, scope: _Scope) -> None:
    path = scope.path
    for field in fields(effect):
        value, where = getattr(effect, field.name), f"{path}, {field.name}"
        if field.name == "change":
            require(
                0 < abs(value) <= 9,
                where,
                _("it should be -9 to 9 but not 0, not {value}").format(value=value),
            )
        elif type(value) is int:
            _within(value, _DIE if field.name == "needs" else range(1, 10), where)
        elif value is Who.THEM:
            require(
                scope.them, where, _("only a surprise on a rival, or their choice, has a “them”")
            )
        elif value is Where.HERE or value is Destination.HERE or value is Destination.TWIN:
            require(
                scope.here,
                where,
                _("no hex of the galaxy is meant by “{value}” here").format(value=value),
            )
    match effect:
        case fx.Steal(who=Who.YOU) | fx.Swap(who=Who.YOU):
            require(False, f"{path}, who", _("it takes a rival"))
        case fx.Siphon(where=Where.EMPTY) | fx.Shift(where=Where.EMPTY):
            require(
                False,
                f"{path}, where",
                _("only restock works on every empty planet"),
            )
        case fx.Fly() | fx.Build():
            # These two set off other hexes. Limited to plain events, they cannot form a loop.
            reason = _("{kind} is only for an event that is not a surprise").format(
                kind=effect.kind
            )
            require(scope.ordinary_event, f"{path}, kind", reason)
        case fx.Boost():
            require(
                scope.moving,
                f"{path}, kind",
                _("there is no Move to boost here"),
            )
        case fx.Actions() if scope.turn is By.ANYONE:
            require(
                False,
                f"{path}, kind",
                _("say whose actions, with `by`: you or rival"),
            )
        case fx.Discount():
            require(
                scope.turn is By.YOU,
                f"{path}, kind",
                _("nobody uploads in a rival’s turn"),
            )
        case fx.Copy():
            require(
                scope.answers_event,
                f"{path}, kind",
                _("there is no event to copy here"),
            )
        case fx.Gamble():
            _check_effects(effect.win, scope._replace(path=f"{path}, win"))
            _check_effects(effect.lose, scope._replace(path=f"{path}, lose"), least=0)
        case fx.Choice():
            inner = scope._replace(them=scope.them or effect.who is not Who.YOU)
            _check_effects(effect.first, inner._replace(path=f"{path}, first"))
            _check_effects(effect.second, inner._replace(path=f"{path}, second"))


def _check_mission(pack: Pack, mission: Mission, path: str) -> None:
    _check_text(mission.name, path, "name")
    _check_text(mission.story, path, "story")
    where, blanks = f"{path}, story", BLANK.findall(mission.story)
    for blank in blanks:
        require(
            blank in list(HexType),
            where,
            _("{{{blank}}} should be {choices}").format(blank=blank, choices=listed(HexType)),
        )
    require(
        len(blanks) == EDGES,
        where,
        _("it has {count} blanks, and needs {edges}").format(count=len(blanks), edges=EDGES),
    )
    stock = Counter(pack.cards[card].type for card in pack.deck())
    for kind, count in Counter(mission.edges).items():
        short = _(
            "the deck has too few {kind} hexes for it: {stock} of {count}. Add copies, "
            "or change a blank"
        ).format(kind=kind.label, stock=stock[kind], count=count)
        require(stock[kind] >= count, where, short)


def _check_text(text: str, path: str, field: str) -> None:
    valid = not is_blank(text) and is_printable(text) and len(text) <= _LONGEST[field]
    require(
        valid,
        f"{path}, {field}",
        _("it should be one line of 1 to {longest} letters").format(longest=_LONGEST[field]),
    )


def _unique(path: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        require(
            count == 1,
            f"{path} ({name}), name",
            _("another has the same name"),
        )


def _within(value: int, allowed: range, path: str) -> None:
    require(
        value in allowed,
        path,
        _("it should be {allowed} to {other_allowed}, not {value}").format(
            allowed=allowed[0], other_allowed=allowed[-1], value=value
        ),
    )
