"""What a session needs to know about the screen in order to pace its moves."""

from typing import NamedTuple


class Pace(NamedTuple):
    tempo: float
    """The speed setting, as a multiple of normal speed."""
    mid_motion: bool = False
    """The last event was one step of a longer motion, so a bot takes the next without a pause."""
