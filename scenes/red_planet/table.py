"""Mission: Red Planet at the shared table: its parts, put together."""

from collections.abc import Hashable, Sequence

from pygame import FRect

from engine.ui import theme
from engine.ui.camera import HexCamera
from engine.ui.frame import Frame
from engine.ui.widgets import Button
from rules.core.events import plural
from rules.red_planet.actions import Verb
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.state import PRODUCTIONS, ROUNDS
from scenes.core.choices import Commands
from scenes.core.game_table import Advice, Aside
from scenes.core.layout import Layout
from scenes.core.legacy import LegacyTable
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
from scenes.red_planet.choices import Choices
from scenes.red_planet.moment import Moment, Shown
from scenes.red_planet.places import FRAME, Places
from scenes.red_planet.scenery import Scenery
from scenes.red_planet.tallies import Census
from sprites import pictures

_ADVICE = {
    Verb.CHOOSE: "High numbers act first. A number is timing, not strength.",
    Verb.KEEP: "Rivals will not see which you keep.",
    Verb.PLAY: "Use a glowing card on the right, or carry on and keep it.",
    Verb.BOARD: "Whoever has the most astronauts in a zone mines it.",
    Verb.SABOTAGE: "All aboard go to the Memorial.",
    Verb.REPLACE: "Choose a glowing porthole. Whoever sat there goes to the Memorial.",
    Verb.REDIRECT: "First choose the ship.",
    Verb.MOVE: "First choose a zone to leave. Each astronaut takes one step.",
    Verb.PICK: "Choose the first, on Mars. It need not be yours.",
    Verb.SWAP: "Now choose another colour in another zone.",
    Verb.SHOOT: "Phobos is in range too. The victim goes to the Memorial.",
}
_SECOND_HALF = {
    Verb.REDIRECT: "Now choose the zone to send it to.",
    Verb.MOVE: "Now choose the zone to step into.",
}


class RedPlanetTable(LegacyTable[RedPlanetView]):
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
        self._decision: Choices | None = None

    def progress(self, view: RedPlanetView) -> str:
        return f"Round {view.round} of {ROUNDS}  ·  Most points wins"

    def draw_board(self, ui: Frame, layout: Layout, render: Shown) -> None:
        places = Places(ui, layout, self.camera, render.view.state)
        zones, forecast = self._census.of(render.counted)
        now = self._now = Moment(ui, render, places, self._choices(render), zones, forecast)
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
        choices = self._choices(render)
        return choices.buttons() if choices else []

    def advice(self, ui: Frame, render: Shown) -> Advice | None:
        choices = self._choices(render)
        if choices is None:
            return _acting(render)
        if choices.held:
            return Advice(_SECOND_HALF.get(choices.verb, "Now choose whose astronaut."), theme.GOLD)
        if choices.boarding and choices.verb is not Verb.BOARD:
            return Advice("To carry on, just choose a ship to board.", words.SEPIA)
        if choices.wants_parties and not self._now.places.roomy:
            return Advice("Choose a glowing zone.", words.SEPIA)
        if choices.verb is Verb.CHOOSE and not choices.me.supply:
            return Advice("You have no astronaut left, so boarding will do nothing.", theme.WARNING)
        if choices.verb is Verb.CHOOSE and (tokens := PRODUCTIONS.get(render.view.round)):
            paid = plural(tokens, "token")
            return Advice(f"After this round each zone pays its leader {paid}.", theme.GOLD)
        return Advice(_ADVICE[choices.verb], words.SEPIA) if choices.verb in _ADVICE else None

    def next_press(self, render: Shown, plan: Sequence[Hashable]) -> Hashable:
        choices = self._choices(render)
        return choices and choices.next_press(plan, roomy=self._now.places.roomy)

    def _choices(self, render: Shown) -> Choices | None:
        if not render.live:
            return None
        if self._decision is None or self._decision.view is not render.view:
            self._decision = Choices(render.view, self.attempt, self.commands.undo)
        return self._decision


def _acting(render: Shown) -> Advice | None:
    """What the character that has been called does, for as long as it is acting."""
    state = render.view.state
    if state.called and any(player.revealed is state.called for player in state.players):
        return Advice(f"{state.called.title}: {state.called.text}", words.SEPIA)
    return None


def _prepare(now: Moment) -> None:
    """Make the costly pictures when the size changes, so that no animation stumbles on one."""
    for part in (mars, hand, action, announcements):
        part.prepare(now)
