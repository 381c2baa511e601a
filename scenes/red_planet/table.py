"""Mission: Red Planet's part of the table, assembled from the other modules here."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from engine.ui.camera import HexCamera
from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP
from engine.ui.widgets import Button
from rules.core.consequences import AnyLine
from rules.core.events import Event
from rules.core.language import N_, _
from rules.red_planet import queries
from rules.red_planet.board import ZONES
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.state import ROUNDS
from scenes.core.choices import Commands
from scenes.core.ending import Stage
from scenes.core.game_table import Advice, Aside, GameTable, Neutral
from scenes.core.ghosts import Ghost
from scenes.core.layout import Layout
from scenes.red_planet import (
    announcements,
    board,
    cards,
    decks,
    effects,
    goal_panel,
    hand,
    launchpad,
    routes,
    words,
)
from scenes.red_planet import seat as seat_panel
from scenes.red_planet.advice import advise
from scenes.red_planet.choices import RedPlanetChoices
from scenes.red_planet.context import DrawContext, Render
from scenes.red_planet.ending import RedPlanetEnding
from scenes.red_planet.ghosts import ghosts
from scenes.red_planet.places import FRAME, Places
from scenes.red_planet.scenery import Scenery
from scenes.red_planet.skin import SKIN
from scenes.red_planet.tallies import PARTY, present, tally
from sprites import pictures


class RedPlanetTable(GameTable[RedPlanetView, RedPlanetChoices]):
    skin = SKIN
    hand_height = cards.HEIGHT
    reaction = N_("{name}: I have an action card")
    coming_height = goal_panel.LEAST_HEIGHT
    seat_details = len(seat_panel.ROWS)
    _ctx: DrawContext
    """The context of the current frame. It is set by `draw_board`, which is called first."""

    def __init__(self, commands: Commands) -> None:
        super().__init__(commands)
        pictures.preload("red_planet/rocket-*.png", "red_planet/flame.png", "red_planet/puff.png")
        self.camera = HexCamera(largest_fit=120)
        self.camera.cover(FRAME)
        self._scenery = Scenery()
        self._counted: RedPlanetView | None = None
        self._prepared: object = None
        self._stood: object = None
        self._roomy = False

    def decide(self, render: Render, previous: RedPlanetChoices | None) -> RedPlanetChoices:
        held = previous.selection if previous and previous.view is render.view else None
        return RedPlanetChoices(render.view, self.commands, self._roomy, held)

    def progress(self, view: RedPlanetView) -> str:
        return "  ·  ".join(
            [
                _("Round {round} of {rounds}").format(round=view.round, rounds=ROUNDS),
                _("Most points wins"),
            ]
        )

    def draw_board(self, ui: Frame, layout: Layout, render: Render) -> None:
        places = Places(ui, layout, self.camera, render.view.state)
        if (view := render.counted) is not self._counted:
            self._counted, self._stood = view, None
            self._counts = [tally(view, zone) for zone in ZONES], queries.forecast(view.state)
        if self._stood != (placement := (self.camera.placement, tuple(places.phobos))):
            self._stood = placement
            self._stand_tallies(places, render)
        ctx = DrawContext(ui, render, places, self.choices(render), self._counts, self._stands)
        self._ctx = ctx
        if self._prepared != (ui.surface.size, ui.text_scale):
            self._prepared = ui.surface.size, ui.text_scale
            # Costly pictures are made when the size changes, so that no animation stutters.
            for part in (hand, effects, announcements):
                part.prepare(ctx)
        self._scenery.draw(ctx)
        board.prepare(ctx)
        board.draw_zones(ctx)
        routes.draw_focused(ctx)
        board.draw_tallies(ctx)
        board.draw_memorial(ctx)
        decks.draw(ctx)
        launchpad.draw(ctx)
        board.draw_opened(ctx)
        routes.draw_preview(ctx)

    def _stand_tallies(self, places: Places, render: Render) -> None:
        """A party can be pressed without enlarging its zone only if all are as big as a finger."""
        parties = [len(present(shown)) for shown in self._counts[0]]
        self._stands = list(map(places.stand, ZONES, parties))
        smallest = min(stand.zoom * stand.shrink for stand in self._stands) * min(PARTY)
        if (roomy := smallest >= FINGERTIP) != self._roomy:
            self._roomy = roomy
            self.last_choices = self.decide(render, self.last_choices) if render.live else None

    def neutrals(self, render: Render) -> list[Neutral]:
        state, names = render.view.state, render.voice.names
        return [Neutral(names[c], state.decider(c)) for c in state.colours if state.is_neutral(c)]

    def mover(self, view: RedPlanetView) -> int:
        return view.state.pending[-1].seat if view.actor >= 0 else view.actor

    def seat_height(self, ui: Frame, render: Render, seat: int, detail: int) -> float:
        return sum(seat_panel.ROWS[detail])

    def draw_seat(self, ui: Frame, rect: FRect, render: Render, seat: int, detail: int) -> None:
        seat_panel.draw(ui, rect, render.counted.state, seat, detail)

    def seat_key(self, render: Render, seat: int) -> object:
        return render.counted.state.players[seat]

    def seat_title(self, view: RedPlanetView, seat: int) -> tuple[str, str] | None:
        player = view.state.players[seat]
        if player.revealed:
            return player.revealed.title, view.state.board.characters[player.revealed].text
        if view.state.first == seat and view.state.starting_docks:
            return _("First player"), _("Equal numbers act in seat order from here.")
        return (
            None if player.chosen is None else (_("Ready"), _("A character is chosen, face down."))
        )

    def aside(self, render: Render) -> Aside:
        return words.scoring(render.view.state.board.edition)

    def draw_coming(self, ui: Frame, room: FRect, render: Render) -> float:
        return goal_panel.draw(self._ctx, room)

    def draw_hand(self, ui: Frame, layout: Layout, render: Render) -> None:
        hand.draw(self._ctx)

    def ghosts(self, ui: Frame, line: AnyLine, events: Sequence[Event]) -> Iterable[Ghost]:
        ui.labels += board.labels(self._ctx)
        return ghosts(self._ctx, line.before, events)

    def draw_effects(self, ui: Frame, layout: Layout, render: Render) -> None:
        effects.draw(self._ctx)
        announcements.draw(self._ctx)

    def ending(self, stage: Stage[RedPlanetView]) -> RedPlanetEnding:
        return RedPlanetEnding(stage, lambda: self._ctx)

    def buttons(self, render: Render) -> list[Button]:
        choices = self.choices(render)
        return choices.buttons() if choices else []

    def advice(self, ui: Frame, render: Render) -> Advice | None:
        return advise(render.view.state, render.voice, self.choices(render))
