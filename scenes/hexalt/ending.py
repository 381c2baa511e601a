"""The sun sets behind the island, the winner's flag rises, and fireworks burst over the boats."""

from math import sin, tau
from random import Random

from pygame import BLEND_RGB_MULT, BLEND_RGBA_MULT, FRect, Surface, Vector2
from pygame.math import lerp
from pygame.transform import box_blur, scale, smoothscale

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.tween import ease_out, smooth, span
from rules.core import hexes
from rules.hexalt.contract import HexaltView
from rules.hexalt.state import GameState
from scenes.core.ending import REVEAL, SECONDS, Ending, Stage
from scenes.core.layout import Layout
from scenes.hexalt import art, sunset
from scenes.hexalt.camera import pieces
from scenes.hexalt.island import Island
from sprites import shapes
from sprites.cache import cached

_PULLED_BACK, _FAR = 1.2, 0.72
"""When the view has drawn back to show the horizon, and the board's scale from then on."""
_SHORE = 0.21
"""Where the board's top edge then lies, as a share of the view's height."""
_DUSK = 255, 196, 176
_MASK, _LAGOON = (140, 100), 3
"""The size of the mask that cuts out the island, and the water that it keeps, in hex radii."""
_POLE, _FLAG = 250, 230
_FIREWORKS, _FIREWORK_SECONDS = 4, 2.4


class HexaltEnding(Ending[HexaltView]):
    sounds = (1.3, "hexalt-exalt"), (REVEAL + 0.7, "blast")

    def __init__(self, stage: Stage[HexaltView], island: Island) -> None:
        super().__init__(stage)
        self._island, self._board = island, FRect()
        self._day = self._dusk = Surface((0, 0))

    def draw(self, ui: Frame, layout: Layout, t: float) -> None:
        board, state = layout.board, self.render.view.state
        if (board, ui.pixels(board).size) != (self._board, self._day.size):
            self._photograph(ui, layout)
        if not (back := smooth(span(t, 0, _PULLED_BACK))):
            ui.put(self._day, *ui.pixels(board).topleft)
            return
        view = board.scale_by(lerp(1, _FAR, back)).move_to(y=board.y + board.h * _SHORE * back)
        sunset.draw(ui, board, back, span(t, 0, SECONDS))
        box = ui.pixels(view)
        ui.put((scale if back < 1 else _far)(self._dusk, box.size), box.x, box.y)
        if back < 0.25:
            ui.put(scale(self._day, box.size), box.x, box.y, round(255 * (1 - 4 * back)))

        def seen(at: Vector2) -> Vector2:
            return (at - board.topleft) * view.w / board.w + view.topleft

        island, sites = self._island, flag_sites(state, len(self.winners))
        feet = [seen(island.top(state, cell) + Vector2(island.radius / 2, 0)) for cell in sites]
        for foot, seat in sorted(zip(feet, self.winners, strict=True), key=lambda flag: flag[0].y):
            _draw_flag(ui, seat, foot, board, t)
        boats = [seen(self._island.at(player.boat)) for player in state.players if not player.out]
        self._draw_fireworks(ui, board, boats or [Vector2(board.center)], t)

    def _photograph(self, ui: Frame, layout: Layout) -> None:
        """Keep a picture of the board, and a copy in evening light that keeps only the lagoon."""
        ui.defer()
        still = Frame(Surface(ui.surface.size, depth=32), ui.settings)
        self.draw_board(still, layout)
        self._board, self._day = layout.board, still.surface.subsurface(ui.pixels(layout.board))
        self._dusk, board, state = shapes.fast(self._day), layout.board, self.render.view.state
        mask = Canvas(shapes.blank(_MASK), scale=_MASK[0] / board.w)
        mask.surface.fill(theme.faded(theme.WHITE, 0))
        with mask.clipped(FRect(mask.rect.inflate(-2 / mask.scale, -2 / mask.scale))):
            for cell in [*pieces(state)] * 3:
                at = self._island.top(state, cell) - board.topleft
                at.y *= mask.rect.h / board.h
                mask.glow(at, _LAGOON * self._island.radius, theme.WHITE)
        soft = box_blur(mask.surface, 1)
        soft.fill(_DUSK, special_flags=BLEND_RGB_MULT)
        self._dusk.blit(smoothscale(soft, self._day.size), special_flags=BLEND_RGBA_MULT)

    def _draw_fireworks(self, ui: Frame, board: FRect, boats: list[Vector2], t: float) -> None:
        """They go on after the ending, in ambient time, and so stand still if motion is reduced."""
        for index in range(_FIREWORKS * (t > REVEAL - 0.6)):
            shot, age = divmod(ui.ambient_time / _FIREWORK_SECONDS + (index + 0.6) / _FIREWORKS, 1)
            if t < SECONDS and age * _FIREWORK_SECONDS > t - REVEAL + 0.6:
                continue  # It would have been fired before its cue.
            rng = Random(int(shot) * _FIREWORKS + index)
            across = (0.12, 0.58, 0.32, 0.88)[index] + rng.uniform(-0.04, 0.04)
            at = Vector2(board.x + board.w * across, board.y + board.h * rng.uniform(0.13, 0.36))
            colour = theme.SEATS[self.winners[index % len(self.winners)]]
            sunset.draw_firework(ui, min(boats, key=at.distance_to), at, colour, age)


def flag_sites(state: GameState, count: int) -> list[int]:
    """The highest stacks. Among equals, one with no reactor comes first, then the most central."""

    def rank(cell: int) -> tuple[int, bool, float]:
        away = Vector2(hexes.centre(state.board.hexes[cell])).length()
        return -state.heights[cell], state.reactor_at(cell) is not None, away

    return sorted(range(len(state.heights)), key=rank)[:count]


def _draw_flag(ui: Frame, seat: int, foot: Vector2, board: FRect, t: float) -> None:
    if not (grown := ease_out(span(t, _PULLED_BACK - 0.2, _PULLED_BACK + 0.3))):
        return
    tall = min(_POLE, foot.y - board.y - 30)
    top, hoisted = foot - (0, tall * grown), smooth(span(t, _PULLED_BACK + 0.2, REVEAL + 0.2))
    ui.stamp(art.pool(ui.px(34), art.NAVY), foot)
    if hoisted:
        flutter = int(ui.ambient_time * 10 + seat) % art.FLAG_FRAMES
        at = foot - (0, lerp(0.45 * _FLAG, tall - 6, hoisted) - 0.92 * _FLAG)
        cloth = _cloth(seat, ui.px(_FLAG), flutter)
        ui.stamp(cloth, at, span(hoisted, 0, 0.15))
    ui.line([foot, top], art.NAVY, 11)
    ui.line([foot, top], (255, 236, 200), 6)
    ui.disc(top, 10, theme.GOLD, art.NAVY, 2)


@cached
def _cloth(seat: int, size: int, flutter: int) -> Surface:
    """A flag whose folds catch the light."""
    cloth, folds = art.flag(seat, size, flutter, pole=False).copy(), Surface((32, 1), depth=32)
    for x in range(folds.width):
        shade = 0.5 + 0.5 * sin(x * 0.7 + tau * flutter / art.FLAG_FRAMES)
        folds.set_at((x, 0), theme.mix(theme.WHITE, (176, 150, 176), shade))
    cloth.blit(smoothscale(folds, cloth.size), special_flags=BLEND_RGB_MULT)
    return cloth


@cached
def _far(picture: Surface, size: tuple[int, int]) -> Surface:
    return smoothscale(picture, size)
