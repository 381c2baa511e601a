"""The log as its panel tells it: a character's whole turn is one sentence."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from engine.match.journal import Line
from rules.core.errors import listed
from rules.core.events import NOBODY, Voice

_PLAYED = re.compile(r"played the (.+) \(\d\)")
_BOARDED, _MOVED = "boarded the ship for ", "moved an astronaut "
_LANDINGS = "Ships reached ", "A ship reached "
_PLAIN_TO_SEE = re.compile(r".+ (was full, and lifted off|holds \w+|was empty, and paid nobody)\.")


class _Turn(NamedTuple):
    seat: int
    character: str
    deeds: list[str]


def retell(lines: Sequence[Line], voice: Voice) -> list[Line]:
    told: list[Line | _Turn] = []
    turn = None
    for line in lines:
        if line.seat == NOBODY:
            if line.text.startswith(_LANDINGS):
                told.append(Line(NOBODY, "The ships landed."))
            elif not _PLAIN_TO_SEE.fullmatch(line.text):
                told.append(line)
            continue
        subject = f"{voice.who(line.seat)} "
        deed = line.text.removeprefix(subject).removesuffix(".")
        if played := _PLAYED.fullmatch(deed):
            told.append(turn := _Turn(line.seat, played[1], []))
        elif turn and turn.seat == line.seat and line.text.startswith(subject) and _is_deed(deed):
            turn.deeds.append(deed)
        else:
            turn = None
            told.append(line)
    return [_sentence(entry, voice) if isinstance(entry, _Turn) else entry for entry in told]


def _is_deed(deed: str) -> bool:
    """As against what may befall the last player to act, once the countdown is over."""
    return not deed.startswith(("became ", "chose the ", "met ", "missed ", "scored ", "never "))


def _sentence(turn: _Turn, voice: Voice) -> Line:
    clauses = []
    for boards, run in groupby(turn.deeds, key=lambda deed: deed.startswith(_BOARDED)):
        counted = [(deed, len(list(same))) for deed, same in groupby(run)]
        if boards:
            ships = (f"{d.removeprefix(_BOARDED)}{f' ×{n}' * (n > 1)}" for d, n in counted)
            clauses.append(f"boarded for {listed(ships, 'and')}")
        else:
            clauses += (_times(deed, count) for deed, count in counted)
    whose = "Your" if turn.seat == voice.listener else voice.whose(turn.seat)
    return Line(turn.seat, f"{whose} {turn.character} {', then '.join(clauses) or 'was called'}.")


def _times(deed: str, count: int) -> str:
    if deed.startswith(_MOVED):
        return f"moved {count} {deed.removeprefix(_MOVED)}"
    return f"{deed}{f' ×{count}' * (count > 1)}"
