"""The base class of the rules' immutable values: events, steps and the parts of cards."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Record:
    """Every subclass is a frozen dataclass, with no need for the decorator."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)
