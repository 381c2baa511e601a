"""The screen on which a challenge is chosen: the trail, and the chosen one's briefing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from engine.challenges import judging
from engine.challenges.files import Loaded, shipped_challenges
from engine.challenges.folder import ChallengeFolder, OwnFile, example_for
from engine.challenges.progress import PROGRESS, unfinished_attempts
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import shortcut
from engine.ui.widgets import GAP, Button
from rules.core.game import Game
from rules.core.language import _, ngettext, shown
from scenes.app import App
from scenes.board_picture import board_picture, draw_framed
from scenes.challenges.briefing import TWISTS, Briefing
from scenes.challenges.conditions import draw_star
from scenes.challenges.trail import STOPS, Stop, draw_trail
from scenes.common import art
from scenes.common.dialog import Dialog, draw_sheet
from scenes.games import PRESENTATIONS

_MARGIN, _PAD = 32, 28
_POLL_SECONDS = 1.0
_SMALLEST_PICTURE, _LARGEST_PICTURE = 150, 500


class Actions(NamedTuple):
    """How the map leaves for the table."""

    start: Callable[[Loaded], object]
    resume: Callable[[Path], object]


class ChallengeMap(Dialog):
    """The first page has the game's own challenges, and any others have the player's files."""

    overlay = False

    def __init__(
        self, app: App, game: Game, actions: Actions, at: str = "", file: Path | None = None
    ) -> None:
        """It opens at a `file`, at the challenge with the id `at`, or at the first one left."""
        super().__init__(app)
        self._game, self._actions, self._presentation = game, actions, PRESENTATIONS[game.key]
        self.skin = self._presentation.skin
        self._shipped = shipped_challenges(game.key)
        self._order = [loaded.challenge.id for loaded in self._shipped]
        self._progress = app.profiles.read(PROGRESS)
        self._unfinished = unfinished_attempts(app.saves, app.profiles.current.id)
        self._folder, self._opened = ChallengeFolder(app.folder), [file] if file else []
        self._own, self._since_scan = self._folder.files_for(game, *self._opened), 0.0
        self._picture: tuple[object, Surface] = None, Surface((0, 0))
        left = (n for n, name in enumerate(self._order) if not self._progress.of(name))
        self._chosen = self._order.index(at) if at in self._order else next(left, 0)
        """The index of a stop, counted through all the pages."""
        for index, own in enumerate(self._own, STOPS):
            if own.path == file or (own.loaded and own.loaded.challenge.id == at):
                self._chosen = index

    def update(self, dt: float) -> None:
        self._since_scan += dt
        if self._chosen >= STOPS and self._since_scan >= _POLL_SECONDS:
            self._rescan()

    def draw(self, ui: Frame) -> None:
        art.draw_dimmed_cover(ui, self._presentation)
        screen, row = ui.rect.inflate(-2 * _MARGIN, -2 * _MARGIN + 16), widgets.row_height(ui)
        page = screen.move_to(w=ui.grown(620, 0.3)).move_to(right=screen.right)
        head = FRect(screen.x, screen.y, page.x - 2 * GAP - screen.x, row)
        foot = head.move_to(bottom=screen.bottom)
        land = FRect(head.x, head.bottom + GAP, head.w, foot.y - head.bottom - 2 * GAP)
        first = self._chosen // STOPS * STOPS
        if first:
            stops = [self._own_stop(own) for own in self._own[first - STOPS : first]]
        else:
            stops = [self._stop(loaded) for loaded in self._shipped]
        self._draw_head(ui, head, stops)
        cover = self._presentation.cover
        draw_trail(ui, land, cover, stops, self._chosen - first, lambda n: self._choose(first + n))
        draw_sheet(ui, page)
        self._draw_page(ui, page.inflate(-2 * _PAD, -2 * _PAD))
        self._draw_foot(ui, foot)
        for key, step in ((pygame.K_PAGEUP, -1), (pygame.K_PAGEDOWN, 1)):
            ui.add(shortcut(("step", step), partial(self._choose, self._chosen + step), key))

    def _draw_head(self, ui: Frame, rect: FRect, stops: list[Stop]) -> None:
        stars = [lit for stop in stops for lit in stop.stars]
        count = f"{sum(stars)} / {len(stars)}"
        x = rect.right - ui.text(count, theme.HEADING, rect.midright, theme.GOLD, 1) - 30
        draw_star(ui, (x, rect.centery), 36, lit=True)
        form = _("{game}: challenges") if self._chosen < STOPS else _("{game}: your own challenges")
        title = form.format(game=_(self._game.title))
        ui.text(title, theme.HEADING, rect.midleft, room=x - 40 - rect.x)

    def _draw_foot(self, ui: Frame, rect: FRect) -> None:
        following = (self._chosen // STOPS + 1) * STOPS
        if self._chosen < STOPS:
            own = Button(_("Your own challenges"), partial(self._choose, STOPS), name="own")
            widgets.button_row(ui, rect.move_to(w=rect.w * 0.7), self.back(_("Back")), own)
            return
        buttons = [
            Button(_("Back"), partial(self._choose, 0), pygame.K_ESCAPE, name="shipped"),
            Button(_("Start from a copy"), self._copy, name="copy"),
            Button(_("Show folder"), partial(self.app.show_folder, self._folder.path), name="show"),
        ]
        if len(self._own) > STOPS:
            turn = partial(self._choose, following if following - STOPS < len(self._own) else STOPS)
            buttons.append(Button(_("More"), turn, name="more"))
        widgets.button_row(ui, rect, *buttons)

    def _draw_page(self, ui: Frame, rect: FRect) -> None:
        if self._chosen < STOPS:
            self._draw_briefing(ui, rect, self._shipped[self._chosen])
        elif not self._own:
            text = _(
                "A challenge is a short text file. Press Start from a copy, and change the copy "
                "in any text editor. To play someone else’s, drop it on this window."
            )
            _draw_message(ui, rect, "folder", _("Write your own"), text)
        elif (own := self._own[self._chosen - STOPS]).loaded:
            self._draw_briefing(ui, rect, own.loaded)
        else:
            advice = _("Fix the file and save it, and this page will update.")
            text = f"{own.path.name}: {own.error}"
            _draw_message(ui, rect, "warning", _("This cannot be played yet"), text, advice)

    def _draw_briefing(self, ui: Frame, rect: FRect, loaded: Loaded) -> None:
        terms, name = loaded.challenge.terms, loaded.challenge.id
        bar = rect.move_to(h=widgets.row_height(ui)).move_to(bottom=rect.bottom)
        title = ui.line_height(theme.HEADING) + 4
        room = rect.move_to(h=bar.y - rect.y - title)
        briefing = Briefing(ui, self._game, terms, judging.unplayed(terms), room)
        y, spare = rect.y, min(room.h - briefing.height, _LARGEST_PICTURE)
        if spare >= _SMALLEST_PICTURE:
            self._draw_picture(ui, rect.move_to(h=spare - GAP), loaded)
            y += spare
        ui.text(shown(terms.title), theme.HEADING, (rect.x, y + title / 2), room=rect.w)
        briefing.draw(ui, rect.x, y + title, self._progress.of(name))
        widgets.button_row(ui, bar, *self._buttons(loaded))

    def _draw_picture(self, ui: Frame, rect: FRect, loaded: Loaded) -> None:
        size = ui.pixels(rect).size
        if self._picture[0] != (key := (loaded.challenge.id, size)):
            self._picture = key, board_picture(loaded.begin(seed=0), size)
        draw_framed(ui, self._picture[1], rect, 14)

    def _buttons(self, loaded: Loaded) -> list[Button]:
        if needed := self._still_needed(loaded):
            label = ngettext(
                "Complete {count} more to open", "Complete {count} more to open", needed
            )
            label = label.format(count=needed)
            refuse = partial(self.app.scenes.refuse, _("Complete an earlier challenge first."))
            return [Button(label, refuse, dimmed=True, name="locked", icon="lock")]
        start = partial(self._actions.start, loaded)
        if path := self._unfinished.get(loaded.challenge.id):
            resume = partial(self._actions.resume, path)
            return [
                Button(_("Start again"), start, name="start"),
                Button(_("Continue"), resume, main=True, name="continue"),
            ]
        return [Button(_("Start"), start, main=True, name="start", icon="play")]

    def _still_needed(self, loaded: Loaded) -> int:
        name, order = loaded.challenge.id, self._order
        return self._progress.still_needed(order, order.index(name)) if name in order else 0

    def _stop(self, loaded: Loaded) -> Stop:
        terms, won = loaded.challenge.terms, self._progress.of(loaded.challenge.id)
        stars = [index < len(won) for index in range(1 + len(terms.stars))]
        icon, locked = TWISTS[terms.twist][0], bool(self._still_needed(loaded))
        return Stop(shown(terms.title), icon, stars, locked)

    def _own_stop(self, own: OwnFile) -> Stop:
        return self._stop(own.loaded) if own.loaded else Stop(own.path.stem[:40], "warning")

    def _choose(self, index: int) -> None:
        self._chosen = min(max(index, 0), STOPS + max(len(self._own) - 1, 0))

    def _rescan(self, wanted: Path | None = None) -> None:
        """Read the folder again, and keep the same file chosen unless another is wanted."""
        before, self._since_scan = self._own, 0.0
        self._own = self._folder.files_for(self._game, *self._opened)
        if self._own != before:
            wanted = wanted or (before[self._chosen - STOPS].path if before else None)
            paths = [own.path for own in self._own]
            self._choose(STOPS + (paths.index(wanted) if wanted in paths else 0))
            self.app.scenes.wake()

    def _copy(self) -> None:
        try:
            path = self._folder.copy_in(example_for(self._game))
        except OSError as error:
            failure = _("The copy could not be made ({reason}).")
            self.app.scenes.refuse(failure.format(reason=error.strerror))
            return
        self._rescan(path)
        self.app.scenes.say(_("Created {path}. This page follows your edits.").format(path=path))


def _draw_message(ui: Frame, rect: FRect, icon: str, title: str, *paragraphs: str) -> None:
    ink = theme.WARNING if icon == "warning" else theme.GOLD
    ui.icon(icon, (rect.centerx, rect.y + 70), 64, ink)
    ui.text(title, theme.HEADING, (rect.centerx, rect.y + 150), align=0.5, room=rect.w)
    y = rect.y + 200
    for text, colour in zip(paragraphs, (theme.TEXT, theme.MUTED), strict=False):
        y += 2 * GAP + ui.paragraph(text, theme.BODY, (rect.x, y), rect.w, colour)
