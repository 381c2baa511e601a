"""After an unexpected error, writes a save that opens and a report that replays the error.

`python -m engine.match.report REPORT` plays the report's last steps again.
"""

import platform
import sys
import traceback
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from engine import storage
from engine.content import files
from engine.match import saves
from engine.match.match import Match
from engine.match.store import fresh_name
from rules.core.contract import CHANCE

SAVE_NAME = "Saved after an error"
_MOST_TAKEN_BACK = 3


class Filed(NamedTuple):
    report: Path
    save: Path | None


def file_report(
    home: Path, error: BaseException, match: Match | None, facts: Mapping[str, object]
) -> Filed:
    """Write the report and the save. Raises OSError if even the spare folder refuses them."""
    valid, steps = _last_valid(match) if match else (None, [])
    crash = {
        "error": "".join(traceback.format_exception(error)).splitlines(),
        "steps": steps,
        "system": f"{platform.platform()}, Python {platform.python_version()}",
        **facts,
    }
    save = saves.encode(valid, SAVE_NAME) if valid else None
    report = saves.amended(save, crash=crash) if save else msgspec.json.encode({"crash": crash})
    report, name = msgspec.json.format(report, indent=1), fresh_name(match)

    def write(report_path: Path, save_path: Path) -> Filed:
        if save:
            storage.write_atomically(save_path, save)
        storage.write_atomically(report_path, report)
        return Filed(report_path, save_path if save else None)

    try:
        return write(home / "reports" / name, home / "saves" / name)
    except OSError:
        if (spare := storage.spare(home, make=True)) is None:
            raise
        return write(spare / "reports" / name, spare / name)


def replay(path: Path) -> Match:
    """Replay the steps that led to the error, which raises it again if it is in the rules."""
    data = files.read_bytes(path)
    match = saves.decode(data).match
    steps = msgspec.json.decode(files.as_text(data))["crash"]["steps"]
    return _replayed(match, [*map(str, match.history), *steps])


def _last_valid(match: Match) -> tuple[Match | None, list[str]]:
    """Return the game at the last point that opens, and the steps after it.

    It is replayed from the start, since the error may have left a move half made.
    """
    steps = [str(entry) for entry in match.history]
    decisions = [n for n, e in enumerate(match.history) if e.actor != CHANCE and not e.joined]
    unfinished = [str(match.applying)] if match.applying else []
    for length in [len(steps), *reversed(decisions[-_MOST_TAKEN_BACK:])]:
        try:
            valid = _replayed(match, steps[:length])
            saves.decode(saves.encode(valid))
        except Exception:
            continue
        return valid, (steps + unfinished)[len(valid.history) :]
    return None, steps + unfinished


def _replayed(like: Match, steps: Sequence[str]) -> Match:
    match = Match(
        like.game,
        like.setup,
        like.seats,
        like.seed,
        practice=like.practice,
        start=like.start,
        recorded=steps,
    )
    match.resigned, match.hinted = set(like.resigned), like.hinted
    match.first_players, match.earlier_stints = like.first_players, like.earlier_stints
    match.from_review, match.standard_parts = like.from_review, like.standard_parts
    match.rated, match.daily = like.rated, like.daily
    match.challenge = like.challenge
    return match


if __name__ == "__main__":
    print(f"All {len(replay(Path(sys.argv[1])).history)} steps replay without an error.")
