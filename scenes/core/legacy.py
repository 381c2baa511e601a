"""Adapters for games that do not yet declare their choices and word their own logs."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple, Protocol

from rules.core.events import NOBODY, Event, Voice
from scenes.core import log
from scenes.core.game_table import GameTable
from scenes.core.render_state import RenderState, V

UNDER, ASIDE = -9, -8


class Line(NamedTuple):
    seat: int
    text: str


class Attempt(Protocol):
    def __call__(self, *plan: Hashable, warning: str | None = None, refusal: str = "") -> None: ...


class LegacyTable(GameTable[V, Any]):
    def attempt(self, *plan: Hashable, warning: str | None = None, refusal: str = "") -> None:
        if plan:
            self.commands.attempt(*plan, warning=warning)
        else:
            self.commands.refuse(refusal)

    def decide(self, render: RenderState[V], previous: Any) -> Any:
        raise NotImplementedError


class LegacyLog(log.GameLog[Any]):
    def retell(self, lines: Sequence[Line], voice: Voice) -> Sequence[Line]:
        return lines

    def sentence(self, event: Event) -> str:
        return event.line(self.voice) or ""

    def move(self, plan: Any, events: Sequence[Event]) -> list[str]:
        return [line.text for line in self.lines(events)] or ["Made a move."]

    def summary(self, events: Sequence[Event]) -> list[log.Line]:
        told, doer = [], NOBODY
        for seat, text in self.retell([Line(*line[:2]) for line in self.lines(events)], self.voice):
            doer = doer if seat in (UNDER, ASIDE) else seat
            level = {UNDER: log.Level.DETAIL, ASIDE: log.Level.MINOR}.get(seat, log.Level.MAIN)
            told.append(log.Line(NOBODY if seat == ASIDE else doer, text, level))
        return told
