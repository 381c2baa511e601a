"""The particles, labels and flying pieces that go with each event."""

from math import sin

from pygame import Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.tween import arc, span
from rules.core.language import N_, _
from rules.hexalt import events as ev
from rules.hexalt.events import Stance
from rules.hexalt.state import Marble
from scenes.core import flourish
from scenes.core.layout import Layout
from scenes.hexalt import art
from scenes.hexalt.island import Island
from scenes.hexalt.particles import Particles
from scenes.hexalt.poses import LIFT_OFF, STRIKE, TOUCHDOWN, Render, flight, overboard
from sprites.shapes import Colour

_FIRE: Colour = (255, 150, 50)
_FLAMES: tuple[tuple[Colour, float], ...] = (
    ((244, 84, 20, 110), 0.5),
    ((255, 190, 50, 170), 0.36),
    ((255, 252, 220, 210), 0.19),
)
"""The layers of a launch's trail from the outside in, each with its width in hex radii."""
_WAITS = {
    Stance.ON_LAND: N_("Stays put"),
    Stance.ON_STACK: N_("Stays on the stack"),
    Stance.ABOARD: N_("Stays safe aboard"),
    Stance.IN_RESERVE: N_("Waits offshore"),
}


class Effects:
    def __init__(self, ui: Frame, layout: Layout, render: Render, island: Island) -> None:
        self._ui, self._layout, self._render, self._island = ui, layout, render, island
        self._state, self._t = render.view.state, render.t
        self._particles = Particles(ui, island.radius)

    def draw_under(self) -> None:
        """Draw the wakes, dust and shadows that go below the pieces."""
        ui, island, t = self._ui, self._island, self._t
        match self._render.event:
            case ev.Sailed(_, origin, cell):
                for step in range(5):
                    at = island.at(origin).lerp(island.at(cell), step / 7)
                    self._particles.wave(at, 0.7, theme.WHITE, span(t, step / 8, 1))
            case ev.Built(_, cell, height):
                if t < TOUCHDOWN:
                    fallen = span(t, 0, TOUCHDOWN)
                    shadow = art.pool(ui.px(island.radius * 1.4), art.NAVY)
                    ui.stamp(shadow, island.at(cell, height - 1), fallen)
                settling = span(t, TOUCHDOWN, 1)
                self._particles.dust(island.at(cell, height - 1), art.TERRAIN[height - 1], settling)
            case ev.Launched(_, origin, cell):
                self._draw_trail(origin, cell)

    def draw_over(self) -> None:
        self._draw_impacts()
        self._draw_pieces()
        self._draw_announcements()

    def _marble_at(self, cell: int) -> Vector2:
        return self._island.marble_at(self._state, cell)

    def _panel(self, seat: int, across: float = 0.25) -> Vector2:
        rect = self._layout.seats[seat]
        return Vector2(rect.x + rect.w * across, rect.centery)

    def _say(self, cell: int, text: str, colour: Colour, lift: float = 0.75) -> None:
        above = self._marble_at(cell) - (0, self._island.radius * lift)
        flourish.callout(self._ui, above, text, colour, self._t)

    def _draw_trail(self, origin: int, cell: int) -> None:
        ui, island, t = self._ui, self._island, self._t
        ends = island.footing(self._state, origin), island.footing(self._state, cell)
        flown, size = span(t, LIFT_OFF, 1), ui.px(island.radius)
        ui.stamp(art.outline(size, theme.faded(art.DANGER, 90), art.DANGER, 0.07), ends[1])
        ui.glow(ends[0], 170, art.RADIANCE, span(t, 0, LIFT_OFF) * (1 - flown))
        self._particles.dust(ends[0], theme.WHITE, span(t, LIFT_OFF, 0.8), 1.9)
        self._particles.wave(ends[0], 2.6, art.RADIANCE, span(t, LIFT_OFF, 0.7))
        for colour, girth in _FLAMES if t < 1 else ():
            for back in range(28):
                if (then := flown - back * 0.01) > 0:
                    foot, lift = flight(*ends, then)
                    heat = (1 - back / 28) * (1 + 0.12 * sin(back * 1.3 - t * 60))
                    width = round(heat * 8 + 0.5) / 8 * girth * island.radius
                    ui.disc(foot - (0, (lift + 0.27) * island.radius), width, colour)

    def _draw_impacts(self) -> None:
        burst, island, t = self._particles, self._island, self._t
        match self._render.event:
            case ev.Pushed(_, origin, cell):
                contact = self._marble_at(origin).lerp(self._marble_at(cell), 0.78)
                struck = span(t, STRIKE, 0.8)
                burst.sparks(contact, theme.WHITE, struck)
                burst.impact(contact, 1.15, theme.GOLD, struck)
            case ev.Drowned(_, cell):
                burst.splash(island.at(cell), t)
            case ev.Overboard(_, cell):
                burst.splash(overboard(island, cell), span(t, 0.4, 1))
            case ev.Crushed(seat, cell):
                burst.impact(self._marble_at(cell), 2.3, _FIRE, span(t, 0, 0.6))
                burst.wave(island.top(self._state, cell), 2.6, theme.WHITE, t)
                burst.splinters(self._marble_at(cell), theme.SEATS[seat], t)
                self._say(cell, _("Crushed!"), theme.WARNING, -1.5)
            case ev.Overheated(seat, cell):
                at, burnt = self._marble_at(cell), span(t, TOUCHDOWN, 1)
                self._ui.glow(at, island.radius * 1.6, _FIRE, (t < TOUCHDOWN) * 2 * t)
                burst.smoke(at, burnt)
                burst.flash(at, 2.6, _FIRE, burnt)
                burst.splinters(at, theme.SEATS[seat], burnt)
                self._say(cell, _("Overheated!"), theme.WARNING)
            case ev.TileShattered(_, cell, height):
                at = island.at(cell, height + 1)
                if not height:
                    burst.splash(island.at(cell), t)
                burst.wave(at, 2.6, theme.WHITE, t)
                burst.dust(at, art.TERRAIN[height + 1], t, 2)
                burst.shards(at, height + 1, cell, t)
                burst.splinters(at, art.TERRAIN[height + 1], t)
                burst.impact(at, 1.8, theme.GOLD, span(t, 0, 0.3))
            case ev.DomeBroken(_, cell):
                burst.flash(self._marble_at(cell), 2.6, art.GLASS, t)
                burst.splinters(self._marble_at(cell), art.GLASS, t)
                self._say(cell, _("Saved by the dome"), art.GLASS, -1.7)
            case ev.BoatSunk(_, cell) | ev.KnockedOut(_, cell):
                burst.splash(island.at(cell), span(t, 0, 0.7))
            case ev.Unsunk(_, cell):
                burst.dust(island.at(cell), theme.WHITE, t)

    def _draw_pieces(self) -> None:
        ui, burst, island, t = self._ui, self._particles, self._island, self._t
        match self._render.event:
            case ev.Placed(seat, cell) if t < TOUCHDOWN:
                at = arc(self._panel(seat), self._marble_at(cell), span(t, 0, TOUCHDOWN), 120)
                ui.stamp(art.marble(Marble(seat), ui.px(island.radius)), at)
            case ev.Built(_, cell, height) if t < TOUCHDOWN:
                at = island.at(cell, height + 4 * (1 - span(t, 0, TOUCHDOWN) ** 2))
                ui.stamp(art.tile(height, cell, ui.px(island.radius)), at, span(t, 0, 0.15))
            case ev.Returned(seat, cell):
                self._draw_return(seat, cell)
            case ev.ReactorBuilt(_, cell) | ev.UraniumMade(_, cell):
                burst.flash(self._marble_at(cell), 2.2, art.RADIANCE, span(t, 0.3, 1))
                burst.wave(island.top(self._state, cell), 1.8, art.RADIANCE, span(t, 0.3, 1))
                made = isinstance(self._render.event, ev.UraniumMade)
                self._say(cell, _("Uranium!") if made else _("Reactor built"), art.RADIANCE)
            case ev.UraniumCollected(seat, cell, count):
                for index in range(count):
                    flown = span(t, 0.25 * index / count, 0.75 + 0.25 * index / count)
                    at = arc(self._marble_at(cell), self._panel(seat, 0.8), flown, 140)
                    ui.stamp(art.uranium(ui.px(15)), at, flown < 1)
            case ev.Exalted(_, cell):
                above = self._marble_at(cell) - (0, island.radius * 0.8)
                for index in range(3 * (t < TOUCHDOWN)):
                    orbit = Vector2(island.radius * 1.6 * (1 - t / TOUCHDOWN), 0)
                    at = self._marble_at(cell).lerp(above, t / TOUCHDOWN)
                    ui.stamp(art.uranium(ui.px(14)), at + orbit.rotate(120 * index + 700 * t))
                burst.sparks(above, theme.WHITE, span(t, TOUCHDOWN, 1), 2)
                burst.impact(above, 2.1, theme.GOLD, span(t, TOUCHDOWN - 0.05, 0.8))
                flourish.callout(
                    ui, above - (0, 70), _("Exalted!"), theme.GOLD, span(t, TOUCHDOWN, 1)
                )
            case ev.Landed(_, cell):
                burst.flash(self._marble_at(cell), 1.5, theme.GOLD, span(t, 0.2, 1))
            case ev.Primed(_, cell):
                burst.wave(island.top(self._state, cell), 2.6, theme.GOLD, t)
                self._say(cell, _("Ready to launch"), theme.GOLD)
            case ev.LaunchHeld(_, cell):
                self._say(cell, _("Nowhere to land"), theme.WARNING)

    def _draw_return(self, seat: int, cell: int) -> None:
        island, t = self._island, self._t
        if wet := not self._state.heights[cell] and cell not in self._state.marbles:
            self._particles.splash(island.at(cell), span(t, 0, 0.8))
        start = self._marble_at(cell) - (0, 0 if wet else island.radius * 0.72)
        if 0 < (flown := span(t, 0.3 * wet, 1)) < 1:
            image = art.marble(Marble(seat), self._ui.px(island.radius))
            self._ui.stamp(image, arc(start, self._panel(seat), flown, 160), zoom=1 - flown / 3)

    def _draw_announcements(self) -> None:
        ui, t, area, voice = self._ui, self._t, self._layout.board, self._render.voice
        match self._render.event:
            case ev.HeightScored(seat, earners):
                for cell, glory in earners:
                    self._particles.wave(self._island.top(self._state, cell), 1.3, theme.GOLD, t)
                    self._draw_stars(seat, cell, glory)
                # The labels are short and drawn last, because marbles may stand side by side.
                for cell, glory in earners:
                    self._say(cell, f"+{glory}", theme.GOLD, 0.45)
            case ev.BountyScored(seat, cell, glory):
                self._draw_stars(seat, cell, glory)
                self._say(cell, _("+{glory} glory").format(glory=glory), theme.GOLD)
            case ev.Waited(seat, cell, stance) if seat != self._render.view.seat:
                self._say(cell, _WAITS[stance], theme.TEXT)
            case ev.KnockedOut(seat, cell):
                self._say(
                    cell,
                    voice.say(seat, _("You: out of the game"), _("{name}: out of the game")),
                    theme.WARNING,
                )
            case ev.LastRoundBegan():
                flourish.banner(ui, area, _("Last round"), _("Whoever leads after it wins"), t)
            case ev.WonByGlory(seat):
                self._celebrate(
                    _("Glory!"),
                    voice.say(seat, _("You reached the goal"), _("{name} reached the goal")),
                )
            case ev.WonBySurvival(seat):
                self._celebrate(
                    _("Last marble!"),
                    voice.say(seat, _("You outlasted everyone"), _("{name} outlasted everyone")),
                )
            case ev.TimeRanOut():
                flourish.banner(ui, area, _("Time!"), _("The last round is over"), t)

    def _draw_stars(self, seat: int, cell: int, glory: int) -> None:
        """Draw a star for each glory, on its way from a hex to the seat's score."""
        score = Vector2(self._layout.seats[seat].midright) - (44, 12)
        for index in range(glory):
            flown = span(self._t, 0.3 * index / glory, 0.7 + 0.3 * index / glory)
            if 0 < flown < 1:
                at = arc(self._marble_at(cell), score, flown, 90 + 15 * index)
                self._ui.icon("star", at, 50, art.NAVY)
                self._ui.icon("star", at, 41, theme.GOLD)

    def _celebrate(self, title: str, under: str) -> None:
        """Draw a banner that leaves the island in sight."""
        area = self._layout.board
        flourish.banner(self._ui, area.move_to(centery=area.bottom - 100), title, under, self._t)
