"""What every part of the table needs in order to draw one frame."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect, Surface, Vector2

from engine.ui.frame import Frame
from engine.ui.hotspots import Tooltip
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.events import Produced, ProductionBegan, ResourceRevealed
from rules.red_planet.queries import Forecast
from rules.red_planet.state import Phase
from scenes.core.choices import hotspot
from scenes.core.render_state import RenderState
from scenes.red_planet import previews, tallies
from scenes.red_planet.choices import RedPlanetChoices, Target
from scenes.red_planet.places import Places, Stand

Render = RenderState[RedPlanetView]
Counts = tuple[list[tallies.Tally], Forecast]
_ENLARGED = 1.15


class DrawContext:
    def __init__(
        self,
        ui: Frame,
        render: Render,
        places: Places,
        choices: RedPlanetChoices | None,
        counts: Counts,
        stands: list[Stand],
    ) -> None:
        self.ui, self.render, self.places, self.choices = ui, render, places, choices
        self.zones, self.forecast, self._stands = *counts, stands
        self.held = choices.selection if choices else None
        self.picked = choices.picked if choices else None
        self.wants_parties = choices is not None and choices.wants_parties
        self.boarding = choices is not None and choices.boarding
        self.paying: int | None = None
        """The zone that a production has reached, or -1 as it begins."""
        match render.event:
            case ProductionBegan():
                self.paying = -1
            case Produced(zone=zone) | ResourceRevealed(zone=zone):
                self.paying = zone if render.view.state.phase is Phase.PRODUCTION else None

    def opened(self, zone: int) -> bool:
        return self.wants_parties and self.held == ("zone", zone)

    def stand(self, zone: int) -> Stand:
        """An opened zone's parties are enlarged, and may overflow it."""
        stand = self._stands[zone]
        if self.opened(zone):
            return stand._replace(abreast=3, zoom=max(stand.zoom, _ENLARGED), shrink=1)
        return stand

    def lit(self, target: Target) -> bool:
        return self.choices is not None and self.choices.lit(target)

    def add_target(
        self, target: Target, rect: FRect, about: Callable[[], Tooltip], **more: Any
    ) -> bool:
        """Add a hotspot whose tooltip previews its move, and return whether it is pointed at."""
        preview = partial(previews.previewed, about, self.choices, self.render.voice, target)
        return self.ui.add(hotspot(self.choices, target, rect, preview, **more))

    def tally(self, zone: int) -> Surface:
        ui, (_, abreast, zoom, shrink) = self.ui, self.stand(zone)
        return tallies.picture(self.zones[zone], ui.scale * zoom, ui.text_scale, abreast, shrink)

    def above_parties(self, zone: int) -> Vector2:
        """The middle of the bottom edge of a zone's name."""
        at, abreast, zoom, shrink = self.stand(zone)
        return at + Vector2(0, tallies.lay_out(self.zones[zone], abreast, shrink).name * zoom)

    def chip(self, zone: int, seat: int) -> FRect:
        """The box of a seat's party in a zone's tally, or the tally's centre if it has none."""
        at, abreast, zoom, shrink = self.stand(zone)
        chip = tallies.lay_out(self.zones[zone], abreast, shrink).chips.get(seat, FRect())
        return FRect(at + Vector2(chip.topleft) * zoom, Vector2(chip.size) * zoom)
