"""Mission: Red Planet at the shared table: its parts, put together."""

from pygame import FRect

from engine.ui.camera import HexCamera
from engine.ui.frame import Frame
from engine.ui.widgets import Button
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.state import ROUNDS
from scenes.core.choices import Commands
from scenes.core.game_table import Advice, Aside, GameTable
from scenes.core.layout import Layout
from scenes.red_planet import (
    action,
    agenda,
    announcements,
    cards,
    hand,
    launchpad,
    mars,
    routes,
    words,
)
from scenes.red_planet import seat as seat_panel
from scenes.red_planet.advice import advice
from scenes.red_planet.choices import RedPlanetChoices
from scenes.red_planet.moment import Moment, Shown
from scenes.red_planet.places import FRAME, Places
from scenes.red_planet.scenery import Scenery
from scenes.red_planet.tallies import Census
from sprites import pictures


class RedPlanetTable(GameTable[RedPlanetView, RedPlanetChoices]):
    hand_height = cards.HEIGHT
    seat_details = len(seat_panel.ROWS)
    _now: Moment
    """The frame being drawn. The board is drawn first, and sets it."""

    def __init__(self, commands: Commands) -> None:
        super().__init__(commands)
        pictures.preload("red_planet/rocket-*.png", "red_planet/flame.png", "red_planet/puff.png")
        self.camera = HexCamera()
        self.camera.cover(FRAME)
        self._scenery, self._census = Scenery(), Census()
        self._prepared: object = None
        self._roomy = False

    def decide(self, render: Shown, previous: RedPlanetChoices | None) -> RedPlanetChoices:
        held = previous.selection if previous and previous.view is render.view else None
        return RedPlanetChoices(render.view, self.commands, self._roomy, held)

    def progress(self, view: RedPlanetView) -> str:
        return f"Round {view.round} of {ROUNDS}  ·  Most points wins"

    def draw_board(self, ui: Frame, layout: Layout, render: Shown) -> None:
        places = Places(ui, layout, self.camera, render.view.state)
        if places.roomy != self._roomy:  # A resize or a zoom has changed what can be pressed.
            self._roomy = places.roomy
            self.last_choices = self.decide(render, self.last_choices) if render.live else None
        zones, forecast = self._census.of(render.counted)
        now = self._now = Moment(ui, render, places, self.choices(render), zones, forecast)
        if self._prepared != (ui.surface.size, ui.text_scale):
            self._prepared = ui.surface.size, ui.text_scale
            _prepare(now)
        self._scenery.draw(now)
        mars.draw_zones(now)
        routes.draw_noted(now)
        mars.draw_tallies(now)
        mars.draw_memorial(now)
        launchpad.draw(now)
        mars.draw_opened(now)
        routes.draw_intent(now)

    def seat_height(self, ui: Frame, render: Shown, seat: int, detail: int) -> float:
        return sum(seat_panel.ROWS[detail])

    def draw_seat(self, ui: Frame, rect: FRect, render: Shown, seat: int, detail: int) -> None:
        seat_panel.draw(ui, rect, render.counted.state, seat, detail)

    def seat_key(self, render: Shown, seat: int) -> object:
        return render.counted.state.players[seat]

    def seat_title(self, view: RedPlanetView, seat: int) -> tuple[str, str] | None:
        player = view.state.players[seat]
        if player.revealed:
            return player.revealed.title, player.revealed.text
        if view.state.first == seat and view.state.starting_docks:
            return "First player", "Equal numbers act in seat order from here."
        return None if player.chosen is None else ("Ready", "A character is chosen, face down.")

    def aside(self, render: Shown) -> Aside:
        return words.SCORING

    def draw_coming(self, ui: Frame, room: FRect, render: Shown) -> float:
        return agenda.draw(self._now, room)

    def draw_hand(self, ui: Frame, layout: Layout, render: Shown) -> None:
        hand.draw(self._now)

    def draw_effects(self, ui: Frame, layout: Layout, render: Shown) -> None:
        action.draw(self._now)
        announcements.draw(self._now)

    def buttons(self, render: Shown) -> list[Button]:
        choices = self.choices(render)
        return choices.buttons() if choices else []

    def advice(self, ui: Frame, render: Shown) -> Advice | None:
        return advice(render.view.state, self.choices(render))


def _prepare(now: Moment) -> None:
    """Make the costly pictures when the size changes, so that no animation stumbles on one."""
    for part in (mars, hand, action, announcements):
        part.prepare(now)
