"""The dialog that sets up a game: its players, options, board and cards."""

from dataclasses import replace
from functools import partial
from random import Random

from pygame import FRect

from engine.content.kinds import Kind
from engine.content.setups import set_up
from engine.match.dice import fresh_seed
from engine.match.match import Match
from engine.match.seats import (
    HUMAN,
    LONGEST_NAME,
    Seat,
    default_name,
    portraits_of,
    rival_seat,
    seat_players,
    solo_players,
    tidy_name,
    with_rivals,
)
from engine.profiles import rating
from engine.settings import SeatConfig
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, tooltip
from engine.ui.text_field import text_field
from engine.ui.widgets import GAP, Button
from rules.core.errors import BadInputError
from rules.core.game import Game, Option, OptionValue
from rules.core.language import N_, _
from scenes.app import App
from scenes.common import art, editions
from scenes.common.dialog import Dialog, Sheet, draw_label, rows
from scenes.common.portrait_picker import PortraitPicker
from scenes.common.seat_row import PHONE, PORTRAIT, seat_row
from scenes.games import PRESENTATIONS
from scenes.menus.file_picker import FilePicker
from scenes.menus.game_config import NOUNS, GameConfig
from scenes.menus.rival_picker import RivalPicker
from scenes.play import open_table
from scenes.profiles.seating import Seating, profile_seat
from scenes.teach.offer import offer_first
from sprites.shapes import CLEAR

_SWITCHES: tuple[tuple[OptionValue, OptionValue], ...] = (False, True), ("off", "on")
_FAIR_PLAY = N_("Bots cannot see your secrets or future rolls.")
_SUMMARIES = N_("Watch the bots play"), N_("You against bots"), N_("Hot-seat: share the screen")


def solo_levels(app: App, game: Game) -> list[str]:
    """Return the bots that give the current profile a close game."""
    ratings = rating.history(app.records.read()[0], game.key, app.profiles.current.id)
    return rating.close_opponents(game.key, ratings[-1].mu, game.default_seats - 1)


def start_solo(app: App, game: Game) -> None:
    seats = seat_players([HUMAN, *solo_levels(app, game)])
    seats[0] = profile_seat(app.profiles.current)
    setup = set_up(game, len(seats), editions.remembered(app, game))
    match = Match(game, setup, with_rivals(seats, Random()), fresh_seed(), rated=True)
    offer_first(app, game, partial(open_table, app, match), arranged=False)


class SetupDialog(Dialog):
    def __init__(self, app: App, game: Game, seated: list[Seat] | None = None) -> None:
        """The seats start as they were in the last game or, if there was none, as in `seated`."""
        super().__init__(app)
        last = [
            Seat(tidy_name(s.name), s.player, portrait=s.portrait, colour=s.colour)
            for s in app.settings.lineup
        ]
        last = last or seated or []
        count = min(game.seats, key=lambda count: abs(count - (len(last) or game.default_seats)))
        self.config = GameConfig(game, count, game.read_options(editions.remembered(app, game)))
        bot = next((seat.player for seat in last if not seat.is_person), solo_players(game)[-1])
        usual = seat_players([HUMAN] + [bot] * (game.seats[-1] - 1))
        self._seating = Seating(app)
        self._seats = with_rivals(
            self._seating.with_current((last + usual[len(last) :])[: len(usual)])
        )
        self._unseated: dict[int, Seat] = {}
        self._practice = False

    def draw(self, ui: Frame) -> None:
        config, game, tall = self.config, self.config.game, ui.grown(62, 0.6)
        height = rows(ui, len(self._seats) + 2) + 2 * GAP
        height += (len(game.options) + 1) * (tall + GAP)
        sheet = Sheet(
            ui,
            _("Set up {game}").format(game=game.title),
            ui.grown(1160, 0.8),
            height,
            "people",
            aside=420,
        )
        presentation = PRESENTATIONS[game.key]
        art.draw_aside(ui, presentation, game.title, sheet.aside, presentation.goal)
        counts = {count: str(count) for count in game.seats}
        note = presentation.seat_notes.get(config.seats, _FAIR_PLAY)
        rect = sheet.labelled(_("Players"), note, 0.54)
        widgets.chooser(ui, rect, "players", counts, config.seats, self._set_seat_count)
        for index in range(len(self._seats)):
            row = sheet.row()
            if index < config.seats:
                self._draw_seat(ui, row, index)
            else:
                self._draw_empty_seat(ui, row, index)
        sheet.row(1)
        for option in game.options:
            self._draw_option(ui, sheet, option, tall)
        self._draw_last_row(ui, sheet.row(tall))
        sheet.row(1)
        back, middle, start = widgets.columns(sheet.row(), 3)
        widgets.button(ui, back, self.back())
        ui.text(self._summary(), theme.SMALL, middle.center, theme.MUTED, 0.5, middle.w)
        widgets.button(ui, start, Button(N_("Start"), self._start, main=True, icon="play"))

    def _draw_seat(self, ui: Frame, row: FRect, index: int) -> None:
        seats, seat = self._seats[: self.config.seats], self._seats[index]
        face = row.move_to(w=PORTRAIT)
        pick = partial(self._pick_rival if seat.rival else self._pick_portrait, index)
        about = tooltip(_("Choose a rival") if seat.rival else _("Choose a portrait and a colour"))
        spot = Hotspot(("face", index), face, pick, lambda: about, tab_stop=seat.is_person)
        if ui.add(spot):
            ui.disc(face.center, PORTRAIT / 2 + 4, theme.WHITE)
        phones = self.app.offers_phones and PRESENTATIONS[self.config.game.key].phone_hand
        player, choose = PHONE if seat.phone else seat.player, partial(self._set_player, index)
        shown = self._seating.seated(seats)
        name = seat_row(ui, row, shown, index, player, choose, phones=bool(phones))
        if rival := seat.rival:
            label = f"{seat.name}  ·  {_(rival.title)}"
            spec = Button(
                label, pick, name=("rival", index), tooltip=tooltip(label, _(rival.about))
            )
            widgets.button(ui, name, spec, theme.STRONG)
        else:
            rename = partial(self._set_name, index)
            name = self._seating.draw_button(ui, name, seats, index, rename)
            text_field(ui, name, ("name", index), seat.name, rename, LONGEST_NAME)

    def _draw_empty_seat(self, ui: Frame, row: FRect, seat: int) -> None:
        pointed = ui.add(Hotspot(("add", seat), row, partial(self._set_seat_count, seat + 1)))
        ink, centre = theme.TEXT if pointed else theme.FAINT, (row.x + PORTRAIT / 2, row.centery)
        ui.disc(centre, 22, ui.skin.well, ui.skin.edge, 1.5)
        ui.icon("cross", centre, 18, ink)
        area = row.move_to(w=row.w - PORTRAIT - GAP).move_to(right=row.right)
        ui.panel(area, theme.faded(ui.skin.well, 110), ink if pointed else CLEAR, 12)
        label = _("Add a player") if pointed or seat == self.config.seats else _("Empty seat")
        ui.text(label, theme.BODY, (area.x + 16, area.centery), ink)
        if pointed:
            widgets.focus_ring(ui, area)

    def _draw_option(self, ui: Frame, sheet: Sheet, option: Option, tall: float) -> None:
        config = self.config
        value = config.options[option.key]
        replaced = Kind.MAP in config.user_files and config.selects_map(option)
        note = _("Your own board replaces this option.") if replaced else option.choices[value]

        def choose(choice: OptionValue) -> None:
            config.options[option.key] = choice
            if option.key == editions.KEY:
                editions.remember(self.app, config.game, choice)
            if replaced:
                del config.user_files[Kind.MAP]

        if states := next((s for s in _SWITCHES if {*s} == {*option.choices}), None):
            rect, (off, on) = sheet.labelled(option.label, note, 0.2, tall), states
            widgets.switch(ui, rect, option.key, value == on, lambda v: choose(on if v else off))
            return
        rect = sheet.labelled(option.label, note, 0.44 + 0.1 * (len(option.choices) > 3), tall)
        labels = {choice: option.name(choice) for choice in option.choices}
        widgets.chooser(ui, rect, option.key, labels, "" if replaced else value, choose)

    def _draw_last_row(self, ui: Frame, row: FRect) -> None:
        """The practice switch and the player's own files share a row, so that six seats fit."""
        controls = row.inflate(0, widgets.row_height(ui) - row.h)
        if kinds := [] if self.app.in_kiosk else self.config.kinds:
            files = controls.move_to(w=row.w * 0.44).move_to(right=row.right)
            widgets.button_row(ui, files, *map(self._picker_button, kinds))
            controls.w = files.x - 3 * GAP - row.x
        label = row.move_to(w=controls.w - ui.grown(170, 0.4))
        draw_label(ui, label, _("Practice game"), _("Undo any move. It is not rated."))
        change = partial(setattr, self, "_practice")
        widgets.switch(ui, controls, "practice", self._practice, change)

    def _picker_button(self, kind: Kind) -> Button:
        path = self.config.user_files.get(kind)
        unchosen = _("Your own board") if kind is Kind.MAP else _("Your own cards")
        label, pick = path.stem if path else unchosen, partial(self._pick, kind)
        return Button(label, pick, lit=bool(path), name=NOUNS[kind], icon="folder")

    def _pick(self, kind: Kind) -> None:
        self.app.scenes.push(FilePicker(self.app, self.config, kind))

    def _summary(self) -> str:
        if any(seat.phone for seat in self._seats[: self.config.seats]):
            return _("Cards stay on the phones")
        people = sum(seat.is_person for seat in self._seats[: self.config.seats])
        return _SUMMARIES[min(people, 2)]

    def _set_seat_count(self, count: int) -> None:
        self.config.seats = count

    def _set_player(self, index: int, player: str) -> None:
        """A change between a person and a bot brings back whoever had the seat before."""
        seat, phone = self._seats[index], player == PHONE
        player = HUMAN if phone else player
        if seat.is_person != (player == HUMAN):
            before = self._unseated.get(index) or Seat(default_name(index, player), player)
            self._unseated[index], seat = seat, before
            if seat.rival and any(other.rival == seat.rival for other in self._seats):
                seat = replace(seat, portrait="")
        self._seats[index] = replace(seat, player=player, phone=phone)
        self._seats = with_rivals(self._seats)

    def _pick_rival(self, index: int) -> None:
        seats = self._seats

        def pick(key: str) -> None:
            for other, seat in enumerate(seats):
                if seat.portrait == key:
                    seats[other] = replace(seats[index], player=seat.player)
            seats[index] = rival_seat(key, seats[index].player)

        seated = [seat.portrait for seat in seats[: self.config.seats]]
        self.app.scenes.push(RivalPicker(self.app, seats[index].portrait, seated, pick))

    def _pick_portrait(self, index: int) -> None:
        """A profile keeps its choice. A guest's stays with the seat."""
        seats = self._seats[: self.config.seats]
        owner, shown = self._seating.owner(seats, index), self._seating.seated(seats)

        def change(portrait: str, colour: int | None) -> None:
            if owner:
                self._seating.dress(owner, portrait, colour)
            else:
                self._seats[index] = replace(seats[index], portrait=portrait, colour=colour)

        now = portraits_of(shown)[index], shown[index].colour
        self.app.scenes.push(PortraitPicker(self.app, *now, change))

    def _set_name(self, index: int, name: str) -> None:
        self._seats[index] = replace(self._seats[index], name=name)

    def _start(self) -> None:
        app, config = self.app, self.config
        seats = [
            replace(seat, name=tidy_name(seat.name) or default_name(index, seat.player))
            for index, seat in enumerate(self._seats[: config.seats])
        ]
        names = [seat.name.casefold() for seat in seats]
        if repeated := next((s.name for s in seats if names.count(s.name.casefold()) > 1), None):
            app.scenes.refuse(
                _("Two players are called {repeated}. Give each a different name.").format(
                    repeated=repeated
                )
            )
            return
        try:
            setup = config.setup()
        except BadInputError as error:
            app.scenes.refuse(config.short_message(error))
            return
        app.change_setting(
            "lineup", [SeatConfig(s.name, s.player, s.portrait, s.colour) for s in seats]
        )
        seats = self._seating.seated(seats)
        match = Match(config.game, setup, seats, fresh_seed(), practice=self._practice, rated=True)
        if match.people:
            offer_first(app, config.game, partial(open_table, app, match), arranged=True)
        else:
            open_table(app, match)
