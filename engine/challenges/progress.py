"""The stars that a profile has won, the challenges that they open, and unfinished attempts."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from engine.match.challenge import MOST_STARS, PLAYER
from engine.match.store import SaveStore
from engine.profiles.store import ProfileFile

OPEN_AHEAD = 3
"""This many challenges are open beyond those completed, so that none can block the way."""


class Progress(Struct):
    stars: dict[str, list[Annotated[int, Meta(ge=0, le=MOST_STARS)]]] = {}
    """By a challenge's id, the stars won in any attempt."""

    def of(self, challenge: str) -> set[int]:
        return set(self.stars.get(challenge, ()))

    def add(self, challenge: str, won: Iterable[int]) -> None:
        self.stars[challenge] = sorted(self.of(challenge).union(won))

    def total(self, challenges: Iterable[str]) -> int:
        return sum(len(self.of(challenge)) for challenge in challenges)

    def still_needed(self, order: Sequence[str], index: int) -> int:
        """How many more challenges must be completed to open this one."""
        completed = sum(bool(self.of(challenge)) for challenge in order)
        return 0 if self.of(order[index]) else max(index + 1 - OPEN_AHEAD - completed, 0)


PROGRESS = ProfileFile("challenges", Progress)


def unfinished_attempts(store: SaveStore, profile: str) -> dict[str, Path]:
    """By a challenge's id, the autosave of the profile's last attempt, if that is unfinished."""
    last = {
        save.challenge.id: None if save.progress and save.progress.over else path
        for path, save in reversed(store.read_autosaves())
        if save.challenge and save.seats and save.seats[PLAYER].profile == profile
    }
    return {challenge: path for challenge, path in last.items() if path}
