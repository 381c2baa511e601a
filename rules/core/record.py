"""The base class of the rules' immutable values: events, steps and the parts of cards."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")

ADDED = "added"


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """Every subclass is a frozen dataclass, with no need for the decorator."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)


def added(default: T) -> T:
    """Declare a pack's field that came after the first release. Its default must never change.

    The field is written out only when it is set, so older packs and saves keep their digests.
    """
    return field(default=default, metadata={ADDED: True})
