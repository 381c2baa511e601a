"""The staff panel's view of today's leaderboard."""

from functools import partial

from pygame import FRect

from engine.kiosk.store import KioskStore
from engine.ui import prose, theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules import GAMES
from rules.core.language import _
from scenes.app import App
from scenes.common.dialog import draw_label
from sprites.shapes import CLEAR


class LeaderboardTab:
    def __init__(self, app: App, store: KioskStore) -> None:
        self._store = store

    def draw(self, ui: Frame, rect: FRect) -> None:
        store, height = self._store, widgets.row_height(ui)
        row = rect.move_to(h=height)
        note = _("Visitors sign it with three letters. It is emptied at midnight.")
        draw_label(ui, row.move_to(w=row.w - 300), _("Today’s leaderboard"), note)
        change = partial(store.change, "leaderboard")
        widgets.switch(ui, row, "leaderboard", store.settings.leaderboard, change)
        body = FRect(rect.x, row.bottom + 2 * GAP, rect.w, rect.h - height - 2 * GAP)
        for box, game in zip(widgets.columns(body, len(GAMES)), GAMES.values(), strict=True):
            ui.panel(box, ui.skin.well)
            at, entries = (box.centerx, box.y + 40), store.leaderboard.best(game.key)
            ui.text(game.title, theme.BUTTON, at, theme.GOLD, 0.5, box.w - 24)
            if not entries:
                ui.text(_("No entries today"), theme.BODY, box.center, theme.MUTED, 0.5, box.w - 24)
            for index, entry in enumerate(entries):
                line = FRect(
                    box.x + GAP, box.y + 80 + index * (height + 28), box.w - 2 * GAP, height + 16
                )
                ui.panel(line, ui.skin.solid, CLEAR, 12)
                ui.text(entry.initials, theme.HEADING, (line.x + 16, line.centery))
                score = prose.signed(entry.score)
                ui.text(score, theme.HEADING, (line.x + 190, line.centery), theme.GOLD, 1)
                button = FRect(line.x + 206, line.y + 8, line.w - 214, height)
                remove, name = partial(store.leaderboard.remove, entry), ("remove", game.key, index)
                widgets.button(ui, button, Button(_("Remove"), remove, name=name))
