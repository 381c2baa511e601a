"""Follows the visitors' table, to count it in the booth's figures."""

from engine.kiosk.leaderboard import Entry
from engine.kiosk.store import KioskStore
from engine.match.client import TableClient
from rules.core.events import NOBODY
from scenes.table.scene import TableScene
from scenes.teach.lesson import LessonScene

_FLUSH_SECONDS = 60
"""The time played is stored this often, so that a crash loses little of it."""


class Tracker:
    def __init__(self, store: KioskStore) -> None:
        self._store = store
        self.table: TableScene | None = None
        self._finished, self._seconds = False, 0.0
        self._people: list[int] = []
        self.unsigned: list[int] = []
        """The people who have played their own game, and are not yet on the leaderboard."""
        self.last_signed = ""
        """The game whose leaderboard has an entry that the attract loop has yet to show."""

    def change_table(self, table: TableScene | None) -> None:
        old, self.table = self.table, table
        if old:
            self._flush(old.controller.table)
        # A visitor who goes straight on to the full game has not walked away.
        if isinstance(old, LessonScene) and not (self._finished or table):
            key, for_two = old.controller.table.game.key, len(self._people) > 1
            self._store.count_abandoned(key, old.guide.number, for_two=for_two)
        if table:
            client, guided = table.controller.table, isinstance(table, LessonScene)
            self._finished, self._people = False, client.people
            self.unsigned = client.people if guided or not client.practice else []
            self._store.count(client.game.key, "demos_started" if guided else "games_started")

    def update(self, seconds_played: float) -> None:
        if self.table is None:
            return
        client, guided = self.table.controller.table, isinstance(self.table, LessonScene)
        self.unsigned = [seat for seat in self.unsigned if seat in client.people]
        if self._finished:
            return
        self._seconds += seconds_played
        if self.table.controller.finished and not client.result().abandoned:
            self._finished = True
            self._store.count(client.game.key, "demos_finished" if guided else "games_finished")
        if self._finished or self._seconds >= _FLUSH_SECONDS:
            self._flush(client)

    def contenders(self, client: TableClient) -> dict[int, Entry]:
        """Return the entry, without initials, of each person who has earned a place."""
        store, key = self._store, client.game.key
        ours = self.table and client is self.table.controller.table and self._finished
        if not (ours and store.settings.leaderboard):
            return {}
        scores = list(client.client(NOBODY).view().scores())
        leads = {s: scores[s] - max(scores[:s] + scores[s + 1 :]) for s in self.unsigned}
        return {
            seat: Entry(key, "", scores[seat], lead)
            for seat, lead in leads.items()
            if store.leaderboard.qualifies(key, scores[seat], lead)
        }

    def _flush(self, client: TableClient) -> None:
        if seconds := round(self._seconds):
            self._store.count_seconds(client.game.key, seconds)
        self._seconds = 0
