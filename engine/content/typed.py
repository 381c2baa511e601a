"""Converts plain data to frozen dataclasses and back. Errors say which field is wrong.

msgspec does this for its own structs, but cannot tell a union of dataclasses apart by a tag.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from difflib import get_close_matches
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from engine.content import limits
from rules.core.errors import BadInputError, listed
from rules.core.language import N_, _, upper_first
from rules.core.record import ADDED

KIND = "kind"
"""The class variable that tells the dataclasses of a union apart."""

_SCALARS = {
    bool: N_("true or false"),
    int: N_("a whole number"),
    float: N_("a number"),
    str: N_("text in quotes"),
}
_TITLES = ("name", "title", "key")
_MOST_OFFERED = 12
_LONGEST_TITLE = 60

Where = tuple[str, ...]


def read(shape: Any, data: object, where: Where = ()) -> Any:
    """Convert plain data to the type `shape`. Raises BadInputError if it does not fit."""
    if isinstance(data, str) and len(data) > limits.TEXT:
        raise _error(where, _("it is over {text:,} characters long.").format(text=limits.TEXT))
    if isinstance(data, int) and abs(data) >= 2**63:
        raise _error(where, _("the number is too large."))
    if shape is Any:
        return data
    origin = get_origin(shape)
    if origin in (Union, UnionType):
        return _union(get_args(shape), data, where)
    if not _fits(shape, data):
        raise _error(
            where,
            _("it should be {describe_type}, not {describe_value}.").format(
                describe_type=_describe_type(shape), describe_value=_describe_value(data)
            ),
        )
    if origin is tuple:
        return _tuple(get_args(shape), data, where)
    if origin is list:
        return list(_tuple((*get_args(shape), ...), data, where))
    if origin is dict:
        return _dict(get_args(shape)[1], data, where)
    if _choices(shape):
        return _choice(_choices(shape), data, where, "choice")
    if _tag(shape):
        return _tagged([shape], data, where)
    if is_dataclass(shape):
        return _dataclass(shape, data, where)
    return data if shape is str else shape(data)


def plain(value: object) -> Any:
    """Convert a value to plain data, as `read` takes it. Defaults that may change are included."""
    if isinstance(value, Enum):
        return _enum_name(value)
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if is_dataclass(value):
        tag = {KIND: _tag(type(value))} if _tag(type(value)) else {}
        return tag | {
            f.name: plain(getattr(value, f.name))
            for f in fields(value)
            if f.init and not (ADDED in f.metadata and getattr(value, f.name) == f.default)
        }
    return str(value) if isinstance(value, str) else value


def one_of(words: Iterable[str], data: str, where: Where = (), noun: str = "choice") -> str:
    """Return the word that the data names, whatever its case. Raises BadInputError if none."""
    word: str = _choice({word: word for word in words}, data, where, noun)
    return word


def suggest(word: object, known: Collection[str]) -> str:
    """Return a sentence that suggests the nearest known word, or else lists the choices."""
    folded = {choice.casefold(): choice for choice in known}
    if close := get_close_matches(str(word)[: limits.TEXT].casefold(), folded, n=1):
        return _("Did you mean {folded}?").format(folded=repr(folded[close[0]]))
    choices = list(known)
    if len(choices) > _MOST_OFFERED:
        choices[_MOST_OFFERED - 1 :] = [
            _("one of {number} others").format(number=len(choices) - _MOST_OFFERED + 1)
        ]
    return (
        _("Use {choices}.").format(choices=listed(choices)) if choices else _("None belongs here.")
    )


def _union(shapes: Collection[Any], data: object, where: Where) -> Any:
    fitting = [shape for shape in shapes if _fits(shape, data)]
    # A number in quotes is not a misspelt word.
    if not fitting or (int in shapes and str not in shapes and _quoted_number(data)):
        wanted = dict.fromkeys(_describe_type(shape) for shape in shapes if shape is not NoneType)
        raise _error(
            where,
            _("it should be {choices}, not {describe_value}.").format(
                choices=listed(wanted), describe_value=_describe_value(data)
            ),
        )
    if data is None:
        return None
    if _tag(fitting[0]):
        return _tagged(fitting, data, where)
    if all(map(_choices, fitting)):
        words = {word: value for shape in fitting for word, value in _choices(shape).items()}
        return _choice(words, data, where, "choice")
    # In a union of choices and a wider type, the wider type takes whatever is not a choice.
    exact = (shape for shape in fitting if not _choices(shape) or _fold(data) in _folded(shape))
    return read(next(exact), data, where)


def _quoted_number(data: object) -> bool:
    return isinstance(data, str) and data.strip().isdigit()


def _tuple(shapes: tuple[Any, ...], data: Any, where: Where) -> tuple[Any, ...]:
    if shapes[-1] is Ellipsis:
        shapes = shapes[:1] * len(data)
    if len(shapes) != len(data):
        raise _error(
            where,
            _("it should list {count} values, not {other_count}.").format(
                count=len(shapes), other_count=len(data)
            ),
        )
    if len(data) > limits.LIST:
        raise _error(
            where,
            _("it lists {count:,} values; the most is {list:,}.").format(
                count=len(data), list=limits.LIST
            ),
        )
    *outer, field = where or ("",)
    return tuple(
        read(shape, item, (*outer, f"{field} {number}{_title(item)}"))
        for number, (shape, item) in enumerate(zip(shapes, data, strict=True), 1)
    )


def _dict(shape: Any, data: Any, where: Where) -> dict[str, Any]:
    return {key: read(shape, value, (*where, key)) for key, value in data.items()}


def _tagged(shapes: Iterable[Any], data: Any, where: Where) -> Any:
    kinds = {_tag(shape): shape for shape in shapes}
    if KIND not in data:
        raise _error(
            where,
            _("it has no {kind}. {suggestion}").format(kind=KIND, suggestion=suggest("", kinds)),
        )
    rest = {key: value for key, value in data.items() if key != KIND}
    kind = read(str, data[KIND], (*where, KIND))
    return _dataclass(_choice(kinds, kind, where, KIND), rest, where)


def _dataclass(shape: Any, data: Any, where: Where) -> Any:
    hints = _hints(shape)
    for key in data:
        if key not in hints:
            raise _error(
                where,
                _("there is no field {key}. {suggestion}").format(
                    key=repr(key), suggestion=suggest(key, hints)
                ),
            )
    values = {key: read(hints[key], value, (*where, key)) for key, value in data.items()}
    for field in fields(shape):
        required = field.init and field.default is MISSING and field.default_factory is MISSING
        if required and field.name not in values:
            if NoneType not in get_args(hints[field.name]):
                raise _error(
                    where, _("the field {field} is missing.").format(field=repr(field.name))
                )
            values[field.name] = None  # TOML has no way to write it
    return shape(**values)


def _choice(words: Mapping[Any, Any], data: object, where: Where, noun: str) -> Any:
    for word, value in words.items():
        if type(word) is type(data) and _fold(word) == _fold(data):
            return value
    raise _error(
        where,
        _("there is no {noun} {data}. {suggestion}").format(
            noun=noun, data=repr(data), suggestion=suggest(data, list(map(str, words)))
        ),
    )


def _fits(shape: Any, data: object) -> bool:
    """Return whether the data has the right outer type. Its contents are not checked."""
    if get_origin(shape) in (tuple, list):
        return isinstance(data, list)
    if words := _choices(shape):
        return type(data) in map(type, words)
    if _is_table(shape):
        return isinstance(data, dict)
    if shape not in _SCALARS and shape is not NoneType:
        raise TypeError(f"A pack cannot hold a {shape}.")
    if shape is str:
        return isinstance(data, str)
    return type(data) is shape or (shape is float and type(data) is int)


def _is_table(shape: Any) -> bool:
    return is_dataclass(shape) or get_origin(shape) is dict


def _choices(shape: Any) -> dict[Any, Any]:
    """Map the written form of each value of an enum or a Literal to the value."""
    if get_origin(shape) is Literal:
        return {plain(value): value for value in get_args(shape)}
    if isinstance(shape, type) and issubclass(shape, Enum):
        return {_enum_name(member): member for member in shape}
    return {}


def _enum_name(member: Enum) -> str:
    return member.value if isinstance(member.value, str) else member.name.lower()


def _fold(word: object) -> object:
    return word.strip().casefold() if isinstance(word, str) else word


def _folded(shape: Any) -> list[object]:
    return [_fold(word) for word in _choices(shape)]


@cache
def _hints(shape: Any) -> dict[str, Any]:
    hints = get_type_hints(shape)
    return {field.name: hints[field.name] for field in fields(shape) if field.init}


def _tag(shape: Any) -> str:
    """Return a dataclass's `kind` class variable, or "". A field called `kind` is not a tag."""
    if not is_dataclass(shape) or any(field.name == KIND for field in fields(shape)):
        return ""
    return str(getattr(shape, KIND, ""))


def _title(item: object) -> str:
    names = [item.get(key) for key in _TITLES] if isinstance(item, dict) else []
    return next((f" ({name[:_LONGEST_TITLE]})" for name in names if isinstance(name, str)), "")


def _describe_type(shape: Any) -> str:
    if get_origin(shape) in (tuple, list):
        return _("a list in [ ]")
    if words := _choices(shape):
        return listed(map(repr, words))
    return _("a table in { }") if _is_table(shape) else _SCALARS[shape]


def _describe_value(data: object) -> str:
    if isinstance(data, dict | list):
        return _("a table") if isinstance(data, dict) else _("a list")
    return repr(data) if isinstance(data, str) else str(data).lower()


def _error(where: Where, what: str) -> BadInputError:
    return BadInputError(
        _("In {where}: {what}").format(where=", ".join(where), what=what)
        if where
        else upper_first(what)
    )
