"""The base class of the rules' immutable values: events, steps and the parts of cards."""

from dataclasses import dataclass, field
from threading import RLock
from typing import ClassVar, TypeVar, dataclass_transform

T = TypeVar("T")

ADDED = "added"
_GENERATED = "__init__", "__eq__", "__hash__", "__repr__", "__match_args__", "__dataclass_fields__"
_lock = RLock()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """Every subclass is a frozen dataclass, with no need for the decorator.

    A class is only made into one when it is first used. There are hundreds, and generating all
    their methods on import would double the time that the app takes to start.
    """

    _guarded: ClassVar[bool] = True
    """Whether assigning to a field raises an error. If not, only the type checker forbids it."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name in _GENERATED:
            if name not in vars(cls):
                setattr(cls, name, _Pending(cls, name))


class _Pending:
    """Stands in for an attribute that `dataclass` generates, until one of them is looked up."""

    def __init__(self, owner: type[Record], name: str) -> None:
        self._owner, self._name = owner, name

    def __get__(self, instance: object, cls: type) -> object:
        owner = self._owner
        with _lock:
            if vars(owner).get(self._name) is self:
                for name in _GENERATED:
                    if isinstance(vars(owner).get(name), _Pending):
                        delattr(owner, name)
                dataclass(frozen=owner._guarded, unsafe_hash=True)(owner)
        found = vars(owner)[self._name]
        return found.__get__(instance, cls) if callable(found) else found


def added(default: T) -> T:
    """Declare a pack's field that came after the first release. Its default must never change.

    The field is written out only when it is set, so older packs and saves keep their digests.
    """
    return field(default=default, metadata={ADDED: True})
