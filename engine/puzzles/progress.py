"""A profile's solved puzzles, and the mistakes from its reviews that are to come back."""

from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine import storage
from engine.coach.branch import branch, person_steps, players
from engine.coach.review import Mistake
from engine.content import files
from engine.match import saves
from engine.match.match import Match
from engine.match.schema import Id, Text
from engine.profiles.store import ProfileFile, ProfileStore
from engine.puzzles.task import Task, line_name, read_plan, write_plan
from rules.core.errors import BadInputError
from rules.core.language import _

INTERVALS = (3, 7, 21)
"""The days before each return of a mistake. It must be solved unaided each time to move on."""
RETRY_DAYS = 1
LEAST_LOSS, SIGNIFICANCE, FEWEST_SAMPLES = 0.08, 4, 12
"""These are stricter than the review's margins, since a puzzle claims to have a right answer."""

Mark = Literal["alone", "helped"]


class OwnPuzzle(Struct):
    game: Text
    task: Task
    due: date
    passes: Annotated[int, Meta(ge=0, le=len(INTERVALS))] = 0
    """How many of its returns in a row have been solved unaided, at the first try."""

    @property
    def learned(self) -> bool:
        return self.passes == len(INTERVALS)

    def __post_init__(self) -> None:
        measured = {line_name(self.task.solution), line_name(self.task.tempting)}
        if self.task.goal != "best" or not measured <= self.task.chances.keys():
            raise ValueError("Its task needs a chance for the solution and for the mistake")


class Progress(Struct):
    solved: dict[Text, Mark] = {}
    """By the id of a shipped puzzle."""
    own: dict[Id, OwnPuzzle] = {}
    """A mistake that has been learned stays listed, so that a second review cannot add it again."""

    def waiting(self, game: str) -> list[str]:
        """The ids of the game's mistakes that are still to be learned, soonest first."""
        keys = (key for key, own in self.own.items() if own.game == game and not own.learned)
        return sorted(keys, key=lambda key: self.own[key].due)

    def due(self, game: str, today: date) -> list[str]:
        return [key for key in self.waiting(game) if self.own[key].due <= today]


PROGRESS = ProfileFile("puzzles", Progress)


def mark_solved(profiles: ProfileStore, key: str, *, helped: bool) -> None:
    def mark(progress: Progress) -> None:
        if progress.solved.get(key) != "alone":
            progress.solved[key] = "helped" if helped else "alone"

    profiles.update(PROGRESS, mark)


def reschedule(profiles: ProfileStore, key: str, today: date, *, passed: bool) -> None:
    """Set the day on which a mistake next comes back. Only a try on a day when it is due counts."""

    def move(progress: Progress) -> None:
        if (own := progress.own.get(key)) and own.due <= today and not own.learned:
            own.passes = own.passes + 1 if passed else 0
            days = INTERVALS[own.passes] if passed and not own.learned else RETRY_DAYS
            own.due = today + timedelta(days)

    profiles.update(PROGRESS, move)


def postpone(profiles: ProfileStore, key: str, today: date) -> None:
    def move(progress: Progress) -> None:
        if own := progress.own.get(key):
            own.due = today + timedelta(RETRY_DAYS)

    profiles.update(PROGRESS, move)


def is_clear(mistake: Mistake) -> bool:
    verdict = mistake.verdict
    return (
        verdict.loss.mean >= max(LEAST_LOSS, SIGNIFICANCE * verdict.loss.error)
        and verdict.samples >= FEWEST_SAMPLES
        and bool(verdict.explanation.reasons)
    )


def keep_mistake(profiles: ProfileStore, match: Match, mistake: Mistake, today: date) -> bool:
    """Store a clear mistake as a puzzle for whoever made it, and return whether it is new.

    The puzzle gets a save of its own. Raises OSError if that cannot be written.
    """
    (step, view, played), verdict, _run = mistake
    key = files.digest([match.game.key, match.seed, [str(e) for e in match.history[:step]]])[:16]
    profile = match.seats[view.seat].profile
    if not profile and players(match) == [view.seat]:  # The game is from before profiles.
        profile = profiles.current.id
    if not profile or step not in person_steps(match, view.seat):
        return False
    path = _save_path(profiles, profile, key)
    if path is None or not is_clear(mistake) or key in profiles.read(PROGRESS, profile).own:
        return False
    better, worse = write_plan(view, verdict.better), write_plan(view, played)
    after = max(verdict.chance - verdict.loss.mean, 0)
    chances = {line_name(better): round(verdict.chance, 3), line_name(worse): round(after, 3)}
    task, due = Task("best", better, worse, chances=chances), today + timedelta(INTERVALS[0])
    own = OwnPuzzle(match.game.key, task, due)
    storage.write_atomically(path, saves.encode(branch(match, step, view.seat)))
    return profiles.update(PROGRESS, lambda progress: progress.own.setdefault(key, own), profile)


def open_mistake(profiles: ProfileStore, key: str, own: OwnPuzzle) -> Match:
    """Return the position of one of the current profile's mistakes, or raise BadInputError."""
    path = _save_path(profiles, profiles.current.id, key)
    assert path is not None
    match, from_position = saves.load(path)
    with files.naming(path):
        if from_position:
            raise BadInputError(_("The rules have changed since this game was played."))
        if match.game.key != own.game or match.actor < 0:
            raise BadInputError(_("It is not the position of this puzzle."))
        for moves in own.task.solution, own.task.tempting:
            read_plan(match.view(match.actor), moves)
    return match


def forget_mistake(profiles: ProfileStore, key: str) -> None:
    """Stop a mistake from coming back. Its save is left where it is."""

    def retire(progress: Progress) -> None:
        if own := progress.own.get(key):
            own.passes = len(INTERVALS)

    profiles.update(PROGRESS, retire)


def _save_path(profiles: ProfileStore, profile: str, key: str) -> Path | None:
    folder = profiles.folder(profile)
    return folder and folder / "puzzles" / f"{key}.json"
