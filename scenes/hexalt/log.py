"""The log with each run of small steps as one sentence, so that the blows stand out."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from rules.core.errors import listed
from rules.core.events import Event, Voice
from rules.hexalt import events
from rules.hexalt.events import Ground
from rules.hexalt.state import Marble
from scenes.core.legacy import LegacyLog, Line

Deed = tuple[str, str]
"""What is said of one such step, and of several."""


def _deeds(seat: int) -> list[tuple[Event, Deed]]:
    walks = [events.Walked(seat, 0, 0, ground) for ground in Ground]
    return [
        (events.Placed(seat, 0), ("placed a marble", "placed {} marbles")),
        (events.Sailed(seat, 0, 0), ("sailed", "sailed {} hexes")),
        *((walk, ("took a step", "took {} steps")) for walk in walks),
        (events.Built(seat, 0, 1), ("laid a tile", "laid {} tiles")),
        (events.Built(seat, 0, 2), ("raised a 2-stack", "raised {} stacks")),
        (events.UraniumCollected(seat, 0, 1), ("collected 1 uranium", "collected {} uranium")),
        (events.Unsunk(seat, 0), ("unsank the boat",) * 2),
        (events.Domed(seat, 0), ("put up a dome",) * 2),
    ]


def _plain_to_see(seat: int) -> list[Event]:
    """The line before, or the board, has said as much."""
    return [events.Drowned(seat, 0, Marble(seat)), events.DomeLifted(seat, 0)]


def retell(lines: Sequence[Line], voice: Voice) -> list[Line]:
    seats = range(len(voice.names))
    deeds = {(s, event.line(voice)): deed for s in seats for event, deed in _deeds(s)}
    unsaid = {(s, event.line(voice)) for s in seats for event in _plain_to_see(s)}
    told: list[Line] = []
    said = (line for line in lines if line not in unsaid)
    for (seat, small), run in groupby(said, lambda line: (line.seat, line in deeds)):
        if small:
            counts = Counter(deeds[line] for line in run)
            phrases = (deed[count > 1].format(count) for deed, count in counts.items())
            told.append(Line(seat, f"{voice.who(seat)} {listed(phrases, 'and')}."))
        else:
            told += run
    return told


class HexaltLog(LegacyLog):
    def retell(self, lines: Sequence[Line], voice: Voice) -> Sequence[Line]:
        return retell(lines, voice)
