"""What every part of the table needs in order to draw one frame."""

from collections.abc import Callable
from dataclasses import dataclass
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
from scenes.red_planet import tallies, tooltips
from scenes.red_planet.choices import Held, RedPlanetChoices, Target
from scenes.red_planet.places import Places

Render = RenderState[RedPlanetView]
_ENLARGED = 1.15


@dataclass(frozen=True, slots=True)
class DrawContext:
    ui: Frame
    render: Render
    places: Places
    choices: RedPlanetChoices | None
    zones: list[tallies.Tally]
    forecast: Forecast

    @property
    def held(self) -> Held:
        return self.choices.selection if self.choices else None

    @property
    def picked(self) -> Target | None:
        return self.choices.picked if self.choices else None

    @property
    def wants_parties(self) -> bool:
        return self.choices is not None and self.choices.wants_parties

    @property
    def boarding(self) -> bool:
        return self.choices is not None and self.choices.boarding

    @property
    def paying(self) -> int | None:
        """The zone that a production has reached. It is -1 before the first, and None outside one."""
        match self.render.event:
            case ProductionBegan():
                return -1
            case Produced(zone=zone) | ResourceRevealed(zone=zone):
                return zone if self.render.view.state.phase is Phase.PRODUCTION else None
        return None

    def opened(self, zone: int) -> bool:
        return self.wants_parties and self.held == ("zone", zone)

    def zoom(self, zone: int) -> float:
        return max(self.places.zone_zoom(zone), _ENLARGED * self.opened(zone))

    def lit(self, target: Target) -> bool:
        return self.choices is not None and self.choices.lit(target)

    def add_target(
        self, target: Target, rect: FRect, about: Callable[[], Tooltip], **more: Any
    ) -> bool:
        """Add a hotspot whose tooltip previews its move, and return whether it is pointed at."""
        preview = partial(tooltips.previewed, about, self.choices, self.render.voice, target)
        return self.ui.add(hotspot(self.choices, target, rect, preview, **more))

    def tally(self, zone: int) -> Surface:
        return tallies.picture(
            self.zones[zone], self.ui.scale * self.zoom(zone), self.ui.text_scale
        )

    def chip(self, zone: int, seat: int) -> FRect:
        """The box of a seat's party in a zone's tally, or the zone's centre if it has none there."""
        tally, zoom = self.zones[zone], self.zoom(zone)
        chip = tallies.lay_out(tally.counts, tally.coming).chips.get(seat, FRect())
        return FRect(
            self.places.zone(zone) + Vector2(chip.topleft) * zoom, Vector2(chip.size) * zoom
        )
