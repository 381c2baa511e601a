"""The staff panel's editor for the booth kit. Each change is checked, and saved at once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.content import files, pictures
from engine.content.kinds import Kind, kind_of
from engine.content.library import examine
from engine.kiosk.kit import GOLD, LONGEST, Exhibit, colour
from engine.kiosk.store import KioskStore
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.text_field import text_field
from engine.ui.widgets import GAP, Button
from rules import GAMES
from rules.core.errors import BadInputError
from rules.core.game import Option, OptionValue
from rules.core.language import N_, _
from scenes.app import App
from scenes.common import art
from scenes.common.dialog import Confirm, draw_label
from scenes.kiosk import brand
from scenes.kiosk.staff.browser import Browser
from scenes.kiosk.staff.preview import Preview
from scenes.menus.game_config import GameConfig
from sprites.shapes import CLEAR

Keys = tuple[str, ...]
_TEXTS = {"headline": N_("Headline"), "offer": N_("Offer"), "link": N_("Link")}
_FILES = {
    "logo": (N_("Logo"), N_("Choose a logo (PNG or JPEG)"), pictures.SUFFIXES),
    "board": (N_("Own board"), N_("Choose a board (.tmx)"), (".tmx",)),
    "cards": (N_("Own cards"), N_("Choose a card pack (.toml)"), (".toml",)),
}
_SWATCHES = GOLD, "#ff8a3d", "#e5384f", "#d65cf0", "#3d8bff", "#2fd0c5", "#6fd44b"
_LONGEST_DRAFT = 1_000
"""A field takes more than the kit does, so that a long paste can be shortened by the staff."""
_TILE = 92


class KitTab:
    def __init__(self, app: App, store: KioskStore) -> None:
        self._app, self._store, self._kits = app, store, store.kits
        self._game = ""
        """The key of the game being edited, or an empty string for the whole booth."""
        self._drafts: dict[Keys, str] = {}
        """Text that is being typed, or that the kit has refused."""
        self._refusals: dict[Keys, str] = {}
        self._preview = Preview(app, store)

    @property
    def unsaved(self) -> str:
        """Why a field's text is not in the kit, or an empty string."""
        return next(iter(self._refusals.values()), "")

    def draw(self, ui: Frame, rect: FRect) -> None:
        kit, step = self._kits.kit, widgets.row_height(ui) + GAP
        self._game = self._game if self._game in kit.shown else ""
        for box, key in zip(widgets.columns(rect.move_to(h=_TILE), len(GAMES)), GAMES, strict=True):
            self._draw_tile(ui, box, key)
        body = FRect(rect.x, rect.y + _TILE + 2 * GAP, rect.w, rect.h - _TILE - 2 * GAP)
        side = FRect(body.right - 580, body.y, 580, body.h)
        row = FRect(body.x, body.y, body.w - side.w - 30, step - GAP)
        scopes = {"": _("Whole booth")} | {key: GAMES[key].title for key in kit.shown}
        widgets.chooser(ui, row, "scope", scopes, self._game, partial(setattr, self, "_game"))
        for index, (label, note, draw) in enumerate(self._fields(), 1):
            line, width = row.move(0, index * step), ui.grown(200, 0.5)
            draw_label(ui, line.move_to(w=width - GAP), label, note)
            draw(ui, FRect(line.x + width, line.y, line.w - width, line.h))
        self._draw_side(ui, side, kit.exhibits[self._game or kit.shown[0]], step)

    def take(self, path: Path) -> None:
        """Open a kit that is dropped on the panel, or add a logo, a board or a pack to this one."""
        if path.suffix.casefold() in pictures.SUFFIXES:
            self._kits.add_file(["logo"], path)
        elif (kind := kind_of(path)) is Kind.BOOTH:
            self._open(path)
        elif kind not in (Kind.MAP, Kind.CARDS):
            raise BadInputError(_("Drop a booth kit, a logo, a board or a card pack here."))
        elif game := (file := examine(path, kind)).game:
            self._kits.add_file(["games", game.key, "board" if kind is Kind.MAP else "cards"], path)
            self._game = game.key
        else:
            raise BadInputError(f"{path}: {file.message}")

    def _fields(self) -> list[tuple[str, str, Callable[[Frame, FRect], None]]]:
        """Return the label, the note and the control of each row of the form."""
        where = ("games", self._game) if self._game else ()
        game = GAMES.get(self._game)
        names = ["board"] * bool(game.maps) + ["cards"] * bool(game.packs) if game else ["logo"]
        fields: list[tuple[str, str, Callable[[Frame, FRect], None]]] = []
        for name, label in _TEXTS.items():
            used = f"{len(self._value((*where, name)))} / {LONGEST[name]}"
            fields.append((_(label), used, partial(self._draw_text, (*where, name))))
        fields += [(_(_FILES[n][0]), "", partial(self._draw_file, (*where, n))) for n in names]
        if game is None:
            return [*fields, (_("Accent colour"), "", self._draw_accent)]
        return fields + [(_(o.label), "", partial(self._draw_option, o)) for o in game.options]

    def _draw_tile(self, ui: Frame, rect: FRect, key: str) -> None:
        on, corner = key in self._kits.kit.shown, (rect.right - 28, rect.y + 28)
        shown = [other for other in GAMES if (other in self._kits.kit.shown) != (other == key)]
        pointed = ui.add(Hotspot(("show", key), rect, partial(self._edit, ("show",), shown)))
        art.draw_tile(ui, key, rect, lit=on, pointed=pointed)
        if not on:
            ui.panel(rect, theme.faded(ui.skin.well, 170), CLEAR)
        ui.disc(corner, 18, theme.GOLD if on else ui.skin.well, theme.INK if on else theme.MUTED, 2)
        ui.icon("tick", corner, 20, theme.INK, on)

    def _draw_text(self, keys: Keys, ui: Frame, rect: FRect) -> None:
        change, done = partial(self._drafts.__setitem__, keys), partial(self._commit, keys)
        text_field(ui, rect, keys, self._value(keys), change, _LONGEST_DRAFT, done)
        if ui.controls.editor and ui.controls.editor.name == keys:
            return
        if keys in self._refusals:
            ui.panel(rect, CLEAR, theme.WARNING, 12, 3)
        elif self._game and not self._value(keys) and self._kits.kit.written(keys[-1]):
            inner = rect.inflate(-32, 0)
            ui.text(_("As for the whole booth"), theme.BODY, inner.midleft, theme.FAINT, 0, inner.w)

    def _draw_file(self, keys: Keys, ui: Frame, rect: FRect) -> None:
        name, (_label, title, suffixes) = self._kits.kit.written(*keys), _FILES[keys[-1]]
        browse = partial(self._browse, _(title), suffixes, partial(self._kits.add_file, keys))
        choose = Button(Path(name).name or _("Choose a file"), browse, name=keys, icon="folder")
        remove = Button(_("Remove"), partial(self._edit, keys, ""), name=("remove", *keys))
        widgets.button_row(ui, rect, choose, *[remove] * bool(name))

    def _draw_accent(self, ui: Frame, rect: FRect) -> None:
        field = rect.move_to(w=ui.grown(150, 0.7)).move_to(right=rect.right)
        boxes = widgets.columns(rect.move_to(w=rect.w - field.w - GAP), len(_SWATCHES), 8)
        for box, code in zip(boxes, _SWATCHES, strict=True):
            pointed = ui.add(Hotspot(("accent", code), box, partial(self._edit, ("accent",), code)))
            ui.panel(box, fill := colour(code), theme.WHITE if pointed else CLEAR, 12, 3)
            ui.icon("tick", box.center, 26, brand.ink_on(fill), fill == self._kits.kit.accent)
        self._draw_text(("accent",), ui, field)

    def _draw_option(self, option: Option, ui: Frame, rect: FRect) -> None:
        keys = "games", self._game, "options", option.key
        exhibit = self._kits.kit.exhibits[self._game]
        config = GameConfig(exhibit.game, exhibit.seats, dict(exhibit.options))
        if exhibit.board and config.selects_map(option):
            note = _("Your own board replaces this option.")
            ui.text(note, theme.BODY, rect.move(16, 0).midleft, theme.MUTED, room=rect.w - 16)
            return
        chosen = exhibit.options[option.key]
        labels = {choice: _choice_name(option, choice) for choice in option.choices}
        notes = {choice: _(text) for choice, text in option.choices.items()}
        widgets.chooser(ui, rect, option.key, labels, chosen, partial(self._edit, keys), notes)

    def _draw_side(self, ui: Frame, side: FRect, exhibit: Exhibit, step: float) -> None:
        picture = side.move_to(h=side.w * 9 / 16)
        self._preview.draw_small(ui, picture, exhibit)
        row = FRect(side.x, picture.bottom + GAP, side.w, step - GAP)
        save = partial(self._browse, _("Save a copy of the kit"), (), self._save_copy)
        other = partial(self._browse, _("Open a booth kit"), (".toml", ".toml.txt"), self._open)
        fresh = Button(_("New kit"), self._ask_to_start_again, name="new kit")
        if self._kits.error:
            fresh = Button(_("Keep this one"), partial(self._adopt, blank=False), name="keep")
        show = partial(self._preview.show, exhibit)
        widgets.button_row(
            ui,
            row,
            Button(_("Preview"), show, name="preview", icon="eye"),
            Button(_("Save a copy"), save, name="save kit", icon="folder"),
        )
        widgets.button_row(
            ui, row.move(0, step), Button(_("Open a kit"), other, name="open kit"), fresh
        )
        top = row.y + 2 * step - 4
        text = _("Changes are saved in {path}").format(path=self._kits.source)
        room = FRect(side.x, top, side.w, min(side.bottom - top, 110))
        brand.draw_fitted(ui, text * (not self._kits.error), theme.SMALL, room, theme.MUTED)

    def _value(self, keys: Keys) -> str:
        return self._drafts.get(keys, self._kits.kit.written(*keys))

    def _commit(self, keys: Keys) -> None:
        if keys in self._drafts:
            self._edit(keys, self._drafts[keys].strip())

    def _edit(self, keys: Keys, value: object) -> None:
        try:
            self._kits.edit(keys, value)
        except BadInputError as error:
            reason = files.cause(self._kits.source, error)
            message = _("That was not saved. {reason}").format(reason=reason)
            if keys in self._drafts:
                self._refusals[keys] = message
            else:
                self._app.scenes.refuse(message)
        else:
            self._drafts.pop(keys, None)
            self._refusals.pop(keys, None)

    def _browse(self, title: str, suffixes: Keys, choose: Callable[[Path], object]) -> None:
        self._app.scenes.push(Browser(self._app, title, suffixes, choose))

    def _open(self, path: Path) -> None:
        self._store.open_kit(path)
        self._drafts.clear()
        self._refusals.clear()

    def _save_copy(self, folder: Path) -> None:
        copy = self._kits.copy_to(folder).parent
        self._app.scenes.say(_("The kit was copied to {path}").format(path=copy))

    def _adopt(self, *, blank: bool) -> None:
        """Go on with a new folder in the kiosk's own, and leave the old kit where it is."""
        try:
            self._open(self._kits.copy_to(self._kits.home, blank=blank))
        except BadInputError as error:
            self._app.scenes.refuse(str(error))

    def _ask_to_start_again(self) -> None:
        text = _("The present kit stays in {path}, and you can open it again.")
        text, start = text.format(path=self._kits.source.parent), partial(self._adopt, blank=True)
        self._app.scenes.push(Confirm(self._app, _("Start a new kit?"), text, _("New kit"), start))


def _choice_name(option: Option, choice: OptionValue) -> str:
    if choice in (True, False, "on", "off"):
        return _("On") if choice in (True, "on") else _("Off")
    return option.name(choice)
