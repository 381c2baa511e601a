"""The log, retold: a player's name, and under it a line for each action and what came of it.

It works on the lines' words, because a save keeps those and not the events behind them.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby

from rules.core.events import NOBODY, Voice
from scenes.core.legacy import UNDER, LegacyLog, Line


class _Part(Enum):
    ALONE = auto()
    SURPRISE = auto()
    DEED = auto()
    ROLL = auto()
    """A deed that is told only until there is more to tell."""
    CAUSE = auto()
    """A deed that is told only if something comes of it."""
    RESULT = auto()
    BOOST = auto()
    """A result that is told only of a surprise: otherwise the landing says enough."""
    SILENT = auto()


# Each is matched against a line with its subject left out, and gives the shorter words.
_READINGS = [
    (re.compile(pattern), part, words)
    for pattern, part, words in (
        (r"(?:took|completed) the mission.*|.* to go first", _Part.ALONE, ""),
        (r".* was within .*|.* ship was stranded.*", _Part.ALONE, ""),
        (r"Surprise! .* played (.*)", _Part.SURPRISE, r"surprise! \1"),
        (r"(rolled \d) to move", _Part.ROLL, r"\1"),
        (r"flew \d+ hex(?:es)? (to .*)", _Part.DEED, r"flew \1"),
        (r"landed on (.*?)(?:, which has no .*)?", _Part.DEED, r"flew to \1"),
        (r"(placed .*?)(?:, with \d+ data)?", _Part.DEED, r"\1"),
        (r"(uploaded .*) for \d+ data: (.*)", _Part.DEED, r"\1 (\2)"),
        (r"discarded (.*) for a new hex", _Part.DEED, r"refreshed \1"),
        (r"(?:played|stayed at|left) .*", _Part.DEED, r"\g<0>"),
        (r"(set off .*) \((?:Through|Start)\)", _Part.CAUSE, r"\1"),
        (r"set off .*", _Part.SILENT, ""),
        (r".* (Move) became (\d+) \w+ longer", _Part.BOOST, r"\1 +\2"),
        (r".* (Move) became (\d+) \w+ shorter", _Part.BOOST, r"\1 −\2"),
        (r"gained (\d+ \w+)", _Part.RESULT, r"+\1"),
        (r"(?:lost|paid) (\d+ \w+)", _Part.RESULT, r"−\1"),
        (r"(rolled \d), needing (\d) or more", _Part.RESULT, r"\1 (needed \2)"),
        (r".* ship was whisked (.*)", _Part.RESULT, r"jumped \1"),
        (r".* last landings were forgotten", _Part.RESULT, "reopened planets"),
        (r".* (next upload) this turn (.*)", _Part.RESULT, r"\1 \2"),
        (r"(moved .*), with all that is on it.*", _Part.RESULT, r"\1"),
    )
]
_DISCARDS = re.compile(r"\b([^,]*discarded )[^,]*(?:, \1[^,]*){2,}")
_TOOK = re.compile(r"took (\d+ data) from (.*)")


@dataclass(slots=True)
class _Deed:
    part: _Part
    words: str
    results: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        words = self.words[:1].upper() + self.words[1:]
        results = _DISCARDS.sub(_one_discard, ", ".join(self.results))
        return f"{words}: {results}" if results else words


def retell(lines: Sequence[Line], voice: Voice) -> list[Line]:
    """A round at a time, so that a new line costs no more late in a game than early."""
    voice = Voice(tuple(voice.names), voice.listener)
    rounds = groupby(lines, key=lambda line: line.seat == NOBODY)
    return [line for _, run in rounds for line in _retold(tuple(run), voice)]


@lru_cache(maxsize=256)
def _retold(lines: tuple[Line, ...], voice: Voice) -> list[Line]:
    entries: list[tuple[int, list[_Deed]]] = []
    for seat, text in lines:
        part, words = _read(text, voice.who(seat)) if seat != NOBODY else (_Part.ALONE, "")
        whose, deeds = entries[-1] if entries else (NOBODY, [_Deed(_Part.ALONE, "")])
        opening = deeds[0].part
        if part is _Part.SILENT or (part is _Part.BOOST and opening is not _Part.SURPRISE):
            continue
        if part in (_Part.RESULT, _Part.BOOST) and opening is not _Part.ALONE:
            own = seat == whose or part is _Part.BOOST
            deeds[-1].results.append(_own(words, deeds[-1]) if own else _running(text))
        elif part in (_Part.ALONE, _Part.RESULT):
            entries.append((seat, [_Deed(_Part.ALONE, text)]))
        elif seat == whose and _Part.SURPRISE not in (part, opening) and opening is not _Part.ALONE:
            deeds.append(_Deed(part, words))
        else:
            entries.append((seat, [_Deed(part, words)]))
    return [line for seat, deeds in entries for line in _told(seat, deeds, voice)]


@lru_cache(maxsize=256)
def _read(text: str, subject: str) -> tuple[_Part, str]:
    said = text.removesuffix(".")
    said = said if said.startswith("Surprise! ") else said.removeprefix(f"{subject} ")
    for pattern, part, words in _READINGS:
        if found := pattern.fullmatch(said):
            return part, found.expand(words)
    return _Part.RESULT, _running(said)


def _one_discard(run: re.Match[str]) -> str:
    return f"{run[1]}{run[0].count(run[1])} hexes"


def _running(sentence: str) -> str:
    """As it reads within another."""
    return re.sub(r"^You(r?) ", r"you\1 ", sentence.removesuffix("."))


def _own(result: str, deed: _Deed) -> str:
    """Without the name of the hex that the deed has just named."""
    if (took := _TOOK.fullmatch(result)) and deed.words.endswith(took[2]):
        return f"+{took[1]}"
    return "moved it" if result == deed.words.replace("flew to", "moved") else result


def _told(seat: int, deeds: list[_Deed], voice: Voice) -> list[Line]:
    if deeds[0].part is _Part.ALONE:
        return [Line(seat, deeds[0].words)]
    idle = _Part.ROLL, _Part.CAUSE
    kept = (deed for deed in deeds if deed.part not in idle or deed.results or deed is deeds[-1])
    return [Line(seat, voice.who(seat)), *(Line(UNDER, str(deed)) for deed in kept)]


class HexxLog(LegacyLog):
    def retell(self, lines: Sequence[Line], voice: Voice) -> Sequence[Line]:
        return retell(lines, voice)
