"""All that the parts of the table need in order to draw one frame."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface, Vector2

from engine.ui.frame import Frame
from engine.ui.spots import Spot, Tip
from rules.red_planet.events import Produced, ProductionBegan, ResourceRevealed
from rules.red_planet.queries import Forecast
from rules.red_planet.state import RedPlanetView
from rules.red_planet.table import Phase
from scenes.red_planet import tallies, tips
from scenes.red_planet.choices import Choices, Target
from scenes.red_planet.places import Places
from scenes.table.parts import Showing

Shown = Showing[RedPlanetView]
_ENLARGED = 1.15


@dataclass(frozen=True, slots=True)
class Moment:
    ui: Frame
    showing: Shown
    places: Places
    choices: Choices | None
    zones: list[tallies.Tally]
    forecast: Forecast

    @property
    def held(self) -> Target | None:
        return self.choices.held if self.choices else None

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
        """The zone that a production has reached, in the order that they pay."""
        match self.showing.event:
            case ProductionBegan():
                return -1
            case Produced(zone=zone) | ResourceRevealed(zone=zone):
                return zone if self.showing.view.table.phase is Phase.PRODUCTION else None
        return None

    def opened(self, zone: int) -> bool:
        return self.wants_parties and self.held == ("zone", zone)

    def offers_parties(self, zone: int) -> bool:
        """On a small globe only the zone that has been opened does."""
        return self.opened(zone) or (self.wants_parties and self.places.roomy)

    def zoom(self, zone: int) -> float:
        return max(self.places.zone_zoom(zone), _ENLARGED * self.opened(zone))

    def lit(self, target: Target) -> bool:
        if target[0] == "zone" and self.wants_parties and self.places.roomy:
            return False  # Its counts glow instead.
        return self.choices is not None and self.choices.lit(target)

    def offer(
        self,
        target: Target,
        rect: FRect,
        about: Callable[[], Tip],
        shape: Callable[[Vector2], bool] | None = None,
        heart: FRect | None = None,
    ) -> bool:
        """Let a thing on the board be pointed at and pressed. Returns whether it is pointed at."""
        choices, voice = self.choices, self.showing.voice
        return self.ui.add(
            Spot(
                target,
                rect,
                partial(choices.press, target) if choices else None,
                lambda: tips.previewed(about(), choices, voice, target),
                shape=shape,
                previews=True,
                tab_stop=self.lit(target),
                heart=heart,
            )
        )

    def tally(self, zone: int) -> Surface:
        return tallies.picture(
            self.zones[zone], self.ui.scale * self.zoom(zone), self.ui.text_scale
        )

    def chip(self, zone: int, seat: int) -> FRect:
        """Where a seat's party is in a zone's tally. If it has none, the zone's middle."""
        tally, zoom = self.zones[zone], self.zoom(zone)
        chip = tallies.plan(tally.counts, tally.coming).chips.get(seat, FRect())
        return FRect(
            self.places.zone(zone) + Vector2(chip.topleft) * zoom, Vector2(chip.size) * zoom
        )
