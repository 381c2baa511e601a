"""The home screen: one game's backdrop and buttons, with a tile for each game below."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from engine.match.saves import LONGEST_NAME
from engine.match.seats import tidy_name
from engine.match.unfinished import find_unfinished
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip, tooltip
from engine.ui.scene_stack import Scene
from engine.ui.tween import ease_out, span
from engine.ui.widgets import GAP, Button
from rules import GAMES
from rules.core.game import Option
from rules.core.language import N_, _
from scenes.app import App
from scenes.common import art, editions
from scenes.common.wording import level_name
from scenes.games import BACKDROPS, PRESENTATIONS
from scenes.menus import screens
from scenes.menus.activities import activities, draw_activities
from scenes.profiles.avatar import profile_button
from sprites import backdrop, cache
from sprites.shapes import CLEAR

_MARGIN = 64
_TILE = 400, 124
_TILE_GAP = 20
_FINE_PRINT = theme.SMALL._replace(size=16, growth=0)
_DISCLAIMER = N_("Unofficial adaptations. Each game’s design belongs to its owners.")


class Home(Scene):
    _solo_tooltip: Tooltip | None

    def __init__(self, app: App) -> None:
        self._app = app
        self._find_unfinished()
        recent = app.current_game, *self._unfinished, *PRESENTATIONS
        key = next(key for key in recent if key in PRESENTATIONS)
        if key in BACKDROPS and not app.scenes.stack:  # The app is starting.
            backdrop.preload(BACKDROPS[key])
        elif app.scenes.present:
            cache.make_room_for("the home screen")
        self._select(key)

    def update(self, dt: float) -> None:
        self._age += dt
        if self._stack is not self._app.scenes.stack:  # Another screen has been open over this one.
            if self._profile != self._app.profiles.current.id:
                self._find_unfinished()
            self._refresh()

    def draw(self, ui: Frame) -> None:
        art.draw_backdrop(ui, PRESENTATIONS[self._game.key], self._age)
        screen = ui.rect.inflate(-2 * _MARGIN, 0)
        bar = FRect(screen.x, 28, screen.w, widgets.row_height(ui) + 12)
        count = len(PRESENTATIONS)
        tiles = FRect(screen.x, screen.bottom - 58 - _TILE[1], screen.w, _TILE[1])
        tiles.w = min(tiles.w, count * (_TILE[0] + 70))
        column = FRect(screen.x, bar.bottom, ui.grown(560, 0.3), tiles.y - bar.bottom)
        self._draw_bar(ui, bar)
        self._draw_game(ui, column)
        left, bottom = column.right + 40, tiles.y - 26
        draw_activities(ui, FRect(left, bottom, screen.right - left, 0), self._cards)
        boxes = widgets.columns(tiles, count, _TILE_GAP)
        for index, key in enumerate(PRESENTATIONS):
            self._draw_tile(ui, boxes[index], index, key)
        ui.text(_DISCLAIMER, _FINE_PRINT, (screen.x + 4, screen.bottom - 28), theme.MUTED)

    def _draw_bar(self, ui: Frame, bar: FRect) -> None:
        ui.sprite("common/logo.png", (bar.x + 30, bar.centery), 62)
        left = bar.x + 74 + ui.text("STARBOARD", theme.HEADING, (bar.x + 74, bar.centery - 1)) + 30
        app = self._app
        item = partial(Button, quiet=True)
        items = (
            item(N_("Saved games"), partial(screens.saved_games, app), name="load", icon="folder"),
            item(N_("Records"), partial(screens.records, app, self._game), icon="cup"),
            item(N_("Settings"), partial(screens.settings, app), icon="gear"),
            item(N_("Kiosk mode"), partial(screens.kiosk, app), icon="screen"),
            item(N_("Quit"), app.quit, icon="power"),
        )
        widths = [ui.measure(spec.label, theme.LABEL) + ui.grown(64, 0.4) for spec in items]
        profile = app.profiles.current
        chip = FRect(0, bar.y, bar.h + 26 + min(ui.measure(profile.name, theme.BUTTON), 220), bar.h)
        squeeze = min((bar.right - left - chip.w - 2 * GAP) / sum(widths), 1)
        widths = [width * squeeze for width in widths]
        strip = FRect(0, bar.y, sum(widths) + 12, bar.h).move_to(right=bar.right)
        about = tooltip(_("Profiles and ratings"))
        spec = Button(profile.name, partial(screens.profiles, app), tooltip=about, name="profiles")
        profile_button(ui, chip.move_to(right=strip.x - GAP), profile, spec)
        ui.panel(strip, theme.faded(ui.skin.well, 222), radius=18)
        x = strip.x + 6
        for spec, width in zip(items, widths, strict=True):
            widgets.button(ui, FRect(x, bar.y + 6, width, bar.h - 12), spec, theme.LABEL)
            x += width

    def _draw_game(self, ui: Frame, column: FRect) -> None:
        game, presentation = self._game, PRESENTATIONS[self._game.key]
        title = art.title_box(column.w + 50)
        row, main = ui.grown(62, 0.3), 88
        tagline_height = ui.paragraph_height(presentation.tagline, theme.PROMPT, column.w)
        edition = editions.option(game)
        choosing = (widgets.row_height(ui) + GAP) * bool(edition)
        height = title.h + tagline_height + 96 + choosing + main + 2 * (row + GAP)
        title.midtop = column.centerx, column.centery - height / 2 - 8
        arrived = 1 if ui.settings.reduced_motion else ease_out(span(self._age + 0.2, 0, 0.8))
        art.draw_title(ui, presentation, game.title, title.move(-50 * (1 - arrived), 0), arrived)
        at = column.centerx, title.bottom + 6
        ui.centred_text(presentation.tagline, theme.PROMPT, at, column.w)
        y = title.bottom + tagline_height + 44
        _draw_facts(ui, presentation.facts(game), column.centerx, y)

        if edition:
            self._draw_editions(ui, FRect(column.x, y + 40, column.w, choosing - GAP), edition)
        if ui.pointing_at(("play", game.key)):  # Working out a rating is left until it is needed.
            self._solo_tooltip = self._solo_tooltip or self._describe_solo()
        first, *others = self._actions()
        box = FRect(column.x, y + 48 + choosing, column.w, main)
        widgets.button(ui, box, first, theme.HEADING)
        box = FRect(box.x, box.bottom + GAP, box.w, row)
        widgets.button_row(ui, box, *others[:-2])
        widgets.button_row(ui, box.move(0, row + GAP), *others[-2:])

    def _draw_editions(self, ui: Frame, rect: FRect, edition: Option) -> None:
        app, game = self._app, self._game
        chosen = editions.remembered(app, game).get(edition.key, edition.default)
        labels = {
            choice: _("{name} edition").format(name=edition.name(choice))
            for choice in edition.choices
        }
        choose = partial(editions.remember, app, game)
        widgets.chooser(ui, rect, edition.key, labels, chosen, choose, edition.choices)

    def _actions(self) -> list[Button]:
        """Return the buttons for the selected game, with the main one first."""
        app, game, key = self._app, self._game, self._game.key
        solo = self._solo_tooltip
        more = tooltip(_("Choose the bots, or share the screen with friends"))
        edition = editions.option(game)
        about = [_("It teaches the standard edition. Tips cover the rest.")] if edition else []
        learn = tooltip(_("Learn by playing, in about five minutes"), *about)
        start, teach = partial(screens.solo, app, game), partial(screens.tutorial, app, game)
        set_up = partial(screens.setup, app, game)
        taught = "tick" if key in app.settings.learned else "cap"
        play = Button(
            N_("Play now"), start, main=True, tooltip=solo, name=("play", key), icon="play"
        )
        others = [
            Button(N_("Set up a game"), set_up, tooltip=more, name=("setup", key), icon="people"),
            Button(N_("Tutorial"), teach, tooltip=learn, name="tutorial", icon=taught),
            Button(N_("Rules"), partial(screens.rules, app, game), pygame.K_F1, icon="book"),
        ]
        if (save := self._unfinished.get(key)) is None:
            return [play, *others]
        label, load = (
            _("Continue round {count}").format(count=max(save.round, 1)),
            partial(screens.save, app, save.path),
        )
        named = tooltip(tidy_name(save.name, LONGEST_NAME)) if save.name else None
        resume = replace(play, label=label, press=load, tooltip=named, name="continue")
        return [resume, replace(play, label=_("New game"), main=False, icon="cross"), *others]

    def _draw_tile(self, ui: Frame, rect: FRect, index: int, key: str) -> None:
        chosen, keys = key == self._game.key, (pygame.K_1 + index,)
        about = None if chosen else partial(_describe, key)
        pointed = ui.add(Hotspot(("game", key), rect, partial(self._pick, key), about, keys))
        tile = rect.move(0, -ui.tween(("lift", index), 10 if chosen else 5 * pointed))
        art.draw_tile(ui, key, tile, lit=chosen, pointed=pointed)
        if key in self._unfinished:
            size = ui.measure(_("In play"), theme.LABEL) + 24, ui.line_height(theme.LABEL) + 6
            tag = FRect((0, 0), size).move_to(topright=(tile.right - 10, tile.y + 10))
            ui.panel(tag, theme.GOLD, CLEAR, tag.h / 2)
            ui.text(_("In play"), theme.LABEL, tag.center, theme.INK, 0.5)

    def _pick(self, key: str) -> None:
        if key != self._game.key:
            self._select(key)
            self._app.scenes.cross_fade()

    def _select(self, key: str) -> None:
        self._game, self._age, self.skin = GAMES[key], 0.0, PRESENTATIONS[key].skin
        self._app.current_game = key
        self._refresh()

    def _find_unfinished(self) -> None:
        app = self._app
        self._profile = app.profiles.current.id
        self._unfinished, error = find_unfinished(app.saves, self._profile)
        if error:
            app.scenes.refuse(_("The last game cannot be continued. {error}").format(error=error))

    def _describe_solo(self) -> Tooltip:
        from scenes.menus.setup import solo_levels

        levels = ", ".join(map(level_name, solo_levels(self._app, self._game)))
        return tooltip(
            _("You against bots: {levels}").format(levels=levels),
            _("They are chosen by your rating, to give a close game."),
        )

    def _refresh(self) -> None:
        self._stack = self._app.scenes.stack
        self._solo_tooltip = None
        self._cards = activities(self._app, self._game)


def _describe(key: str) -> Tooltip:
    game, presentation = GAMES[key], PRESENTATIONS[key]
    return tooltip(game.title, presentation.goal, "  ·  ".join(presentation.facts(game)))


def _draw_facts(ui: Frame, facts: tuple[str, str], middle: float, y: float) -> None:
    x = middle + 17 - sum(ui.measure(text, theme.STRONG) + 70 for text in facts) / 2
    for icon, text in zip(("people", "clock"), facts, strict=True):
        ui.icon(icon, (x + 13, y), 24, theme.GOLD)
        x += 70 + ui.text(text, theme.STRONG, (x + 36, y), theme.GOLD)
