"""The log as its panel tells it: each character is a heading, with its deeds listed under it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from rules.core.errors import listed
from rules.core.events import NOBODY, Voice
from scenes.core.legacy import ASIDE, UNDER, LegacyLog, Line

_PLAYED = re.compile(r"played the (.+) \(\d\)")
_BOARDED, _MOVED = "boarded the ship for ", "moved an astronaut "
_HEADLINES = "Round ", "Production:", "Final scoring"
_LANDINGS = "Ships reached ", "A ship reached "
_PLAIN_TO_SEE = re.compile(r".+ (was full, and lifted off|holds \w+|was empty, and paid nobody)\.")


def retell(lines: Sequence[Line], voice: Voice) -> list[Line]:
    """A headline ends any turn, so what lies between two of them is only worked out once."""
    names = tuple(voice.names)
    runs = (tuple(run) for _, run in groupby(lines, key=_is_headline))
    return [line for run in runs for line in _retold(run, names, voice.listener)]


def _is_headline(line: Line) -> bool:
    return line.seat == NOBODY and line.text.startswith(_HEADLINES)


@lru_cache(maxsize=128)
def _retold(lines: tuple[Line, ...], names: tuple[str, ...], listener: int) -> list[Line]:
    voice, acting = Voice(names, listener), None
    told: list[Line] = []
    for line in lines:
        if line.seat == NOBODY:
            told += _aside(line)
            continue
        subject = f"{voice.who(line.seat)} "
        deed = line.text.removeprefix(subject).removesuffix(".")
        if played := _PLAYED.fullmatch(deed):
            acting, whose = line.seat, "Your" if line.seat == listener else voice.whose(line.seat)
            told.append(Line(acting, f"{whose} {played[1]}"))
        elif line.seat == acting and not deed.startswith("became first"):
            told.append(Line(UNDER, deed))
        else:
            told.append(line)
    return list(_joined(told))


def _aside(line: Line) -> list[Line]:
    """What nobody did. Only what marks the stages of a round keeps its gold."""
    if _is_headline(line):
        return [line]
    if line.text.startswith(_LANDINGS):
        return [Line(NOBODY, "The ships landed.")]
    return [] if _PLAIN_TO_SEE.fullmatch(line.text) else [Line(ASIDE, line.text)]


def _joined(lines: list[Line]) -> Iterator[Line]:
    """Boardings that follow one another make one line, and so do moves."""
    for opening, run in groupby(lines, key=_opening):
        counted = [(line, len(list(same))) for line, same in groupby(run)]
        parts = [(line.text.removeprefix(opening), count) for line, count in counted]
        if opening == _BOARDED:
            ships = (f"{zone}{f' ×{count}' * (count > 1)}" for zone, count in parts)
            yield Line(UNDER, f"Boarded for {listed(ships, 'and')}.")
        elif opening == _MOVED:
            yield Line(UNDER, f"Moved {listed((f'{count} {way}' for way, count in parts), 'and')}.")
        else:
            yield from (_sentence(line) for line, count in counted for _ in range(count))


def _opening(line: Line) -> str:
    openings = (_BOARDED, _MOVED) if line.seat == UNDER else ()
    return next(filter(line.text.startswith, openings), "")


def _sentence(line: Line) -> Line:
    return Line(UNDER, f"{line.text[0].upper()}{line.text[1:]}.") if line.seat == UNDER else line


class RedPlanetLog(LegacyLog):
    def retell(self, lines: Sequence[Line], voice: Voice) -> Sequence[Line]:
        return retell(lines, voice)
