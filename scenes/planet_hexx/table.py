"""The game's part of the table, which puts its board, hand and panels together."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial

from pygame import FRect

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.widgets import Button
from rules.core.consequences import AnyLine
from rules.core.events import Event
from rules.core.language import N_, _
from rules.planet_hexx.abilities import ChooseTarget
from rules.planet_hexx.actions import Action, Verb
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.data import OfferCubes
from rules.planet_hexx.pack import EDGES
from rules.planet_hexx.reach import closed_planets
from rules.planet_hexx.setup import ChooseSide
from rules.planet_hexx.state import LAST_ROUND
from scenes.core import dice
from scenes.core.choices import Commands
from scenes.core.ending import Stage
from scenes.core.game_table import Advice, Aside, GameTable
from scenes.core.ghosts import Ghost
from scenes.core.layout import SPACING, Layout, above
from scenes.core.render_state import RenderState
from scenes.planet_hexx import (
    cards,
    comic,
    discards,
    hand,
    inspector,
    mission_file,
    overlays,
    palette,
    turn_panel,
)
from scenes.planet_hexx import seat as seat_panel
from scenes.planet_hexx.advice import advise
from scenes.planet_hexx.board import Board
from scenes.planet_hexx.buttons import for_decision
from scenes.planet_hexx.choices import HexxChoices
from scenes.planet_hexx.effects import DIE, Effects
from scenes.planet_hexx.ending import HexxEnding
from scenes.planet_hexx.ghosts import ghosts
from scenes.planet_hexx.pieces import Ships
from scenes.planet_hexx.skin import SKIN
from scenes.planet_hexx.targets import Targets
from sprites import pictures
from sprites.shapes import CLEAR

Render = RenderState[HexxView]


class HexxTable(GameTable[HexxView, HexxChoices]):
    skin = SKIN
    hand_height = cards.HEIGHT
    coming_height = mission_file.HEIGHT + turn_panel.HEIGHT - SPACING
    seat_details = len(seat_panel.DETAILS)
    reaction = N_("{name}: I have a surprise")

    def __init__(self, commands: Commands) -> None:
        super().__init__(commands)
        pictures.preload("planet_hexx/*.png")
        self._board = Board()
        self.camera = self._board.camera
        self._ships = Ships(self._board)
        self._targets = Targets(self._board, self._ships)
        self._browsing = False
        """Whether the discards are spread out."""
        self._file, self._console = FRect(), FRect()

    def decide(self, render: Render, previous: HexxChoices | None) -> HexxChoices:
        return HexxChoices(render.view, self.commands, previous, self._board.camera.shows)

    def update(self, render: Render, dt: float) -> None:
        if choices := self.choices(render):
            choices.update(dt, guided=render.guided)

    def progress(self, view: HexxView) -> str:
        late = view.round > LAST_ROUND - 10
        progress = (
            _("Round {round} of {rounds}").format(round=view.round, rounds=LAST_ROUND)
            if late
            else _("Round {round}").format(round=view.round)
        )
        goal = _("{count} uploads win").format(count=EDGES)
        return f"{progress}  ·  {goal}"

    def draw_board(self, ui: Frame, layout: Layout, render: Render) -> None:
        choices = self.choices(render)
        placing, wide = bool(choices and choices.placing), bool(choices and choices.selection.wide)
        bar = hand.bar_height(ui) + 6
        self._board.attach(ui, layout.board, bar, render, placing=placing, wide=wide)
        if choices and isinstance(choices.step, ChooseSide):
            self._board.draw_sky(ui)
            return
        lit = choices.targets if choices and not isinstance(choices.step, OfferCubes) else ()
        match ui.controls.focus:
            case ("closed", int(seat)):
                state = render.view.state
                closed = [state.galaxy.cell(tile) for tile in closed_planets(state, seat)]
                self._board.draw(ui, render, seat, closed)
            case _:
                self._board.draw(ui, render, _subject(render.view), lit)
        self._board.draw_moving(ui, render)
        self._targets.draw_under(ui, render, choices)
        self._ships.draw(ui, render)
        self._targets.draw_over(ui)

    def seat_height(self, ui: Frame, render: Render, seat: int, detail: int) -> float:
        return seat_panel.height(ui, detail)

    def draw_seat(self, ui: Frame, rect: FRect, render: Render, seat: int, detail: int) -> None:
        seat_panel.draw(ui, rect, render.counted.state, seat)

    def seat_key(self, render: Render, seat: int) -> object:
        state = render.counted.state
        player = state.players[seat]
        held = player.data, len(player.hand), player.shown
        return player.edges, player.uploads, held, player.landed, state.galaxy.tiles

    def aside(self, render: Render) -> Aside:
        return turn_panel.AID

    def draw_coming(self, ui: Frame, room: FRect, render: Render) -> float:
        self._file = room.move_to(h=mission_file.HEIGHT)
        self._console = room.move_to(y=self._file.bottom + SPACING, h=turn_panel.HEIGHT)
        turn_panel.draw(ui, self._console, render, partial(self._browse, True))
        choices = self.choices(render)
        mission_file.draw(ui, self._file, render, _subject(render.view), choices, self.commands)
        return self._console.bottom - room.y

    def draw_hand(self, ui: Frame, layout: Layout, render: Render) -> None:
        choices = self.choices(render)
        hand.draw(ui, layout.hand, turn_panel.deck(self._console), render, choices, self.commands)
        if choices:
            overlays.draw(ui, layout.board, choices)

    def ghosts(self, ui: Frame, line: AnyLine, events: Sequence[Event]) -> Iterable[Ghost]:
        ui.labels += [*self._board.names, *self._board.heaps(line.before)]
        return ghosts(ui, self._board, self._ships, line, events)

    def draw_options(self, ui: Frame, room: FRect, render: Render) -> float:
        choices = self.choices(render)
        return overlays.draw_options(ui, room, choices) if choices else 0

    def draw_effects(self, ui: Frame, layout: Layout, render: Render) -> None:
        self._mark_seats(ui, layout, render)
        self._browsing &= bool(render.view.state.discards)
        if self._browsing:
            area = layout.board.inflate(-20, -20)
            discards.show(ui, area, render.view, partial(self._browse, False))
        self._inspect(ui, layout, render)
        file = _subject(render.view), mission_file.centre(self._file)
        Effects(ui, layout, render, self._board, self._ships, file, self._console).draw()
        dice.preload(ui, DIE)  # The cache would drop a face that has not come up for a while.

    def ending(self, stage: Stage[HexxView]) -> HexxEnding:
        return HexxEnding(stage, self._ships)

    def buttons(self, render: Render) -> list[Button]:
        choices, names = self.choices(render), tuple(render.voice.names)
        return for_decision(choices, choices.selection, names) if choices else []

    def advice(self, ui: Frame, render: Render) -> Advice | None:
        return advise(render, self.choices(render))

    def next_press(self, render: Render, plan: Sequence[Hashable]) -> Hashable:
        return discards.CLOSE if self._browsing else super().next_press(render, plan)

    def _browse(self, browsing: bool) -> None:
        self._browsing = browsing

    def _mark_seats(self, ui: Frame, layout: Layout, render: Render) -> None:
        """A rival who can be chosen glows, and one who is about to win is flagged."""
        choices = self.choices(render)
        for seat, rect in enumerate(layout.seats):
            if render.counted.state.players[seat].uploaded == EDGES - 1:
                at = rect.right - 180, max(rect.y + 3, layout.menu.bottom + 16)
                comic.letter(ui, _("One to go!"), at, 24, palette.RED)
            if choices and (action := Action(Verb.RIVAL, seat)) in choices.legal:
                press = partial(choices.press, action)
                pointed = ui.add(Hotspot(("rival", seat), rect, press, tab_stop=False))
                lit = pointed or ui.pointing_at(action)
                ui.panel(rect, CLEAR, theme.WHITE if lit else palette.ORANGE, 6, 5)

    def _inspect(self, ui: Frame, layout: Layout, render: Render) -> None:
        """The inspector lies over the log, or else the seats if they are not needed, or the sky."""
        choices = self.choices(render)
        if (shown := inspector.subject(ui, render, choices)) is None:
            return
        rooms = [layout.panels]
        if any(s.name == "tip" and s.rect.colliderect(rooms[0]) for s in ui.controls.hotspots):
            rooms = []  # A first-time tip is using that space.
        seats = above(layout.right.move_to(y=layout.seats[0].y), self._file.y)
        aiming, pointed = choices and isinstance(choices.step, ChooseTarget), ui.controls.focused
        if not (aiming or (pointed and seats.contains(pointed.rect))):
            rooms.append(seats)
        spare = seats.move_to(topright=layout.board.move(-8, 8).topright)
        inspector.draw(ui, rooms, spare, *shown)


def _subject(view: HexxView) -> int:
    """The seat whose file and closed planets are shown: an onlooker follows the turn."""
    return view.seat if view.seat >= 0 else view.state.active
