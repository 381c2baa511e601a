"""The winner's ship blasts off across the galaxy, and its mission becomes a comic's last panel."""

from pygame import FRect, Surface, Vector2
from pygame.math import lerp
from pygame.transform import rotozoom

from engine.ui import theme
from engine.ui.canvas import Canvas, bearing
from engine.ui.frame import Frame
from engine.ui.tween import overshoot, span
from engine.ui.widgets import Button
from rules.core import language
from rules.core.language import _
from rules.planet_hexx.contract import HexxView
from scenes.app import App
from scenes.core.ending import REVEAL, SECONDS, Ending, Stage
from scenes.core.layout import Layout
from scenes.planet_hexx import comic, faces, mission_file, palette, pieces, story
from scenes.planet_hexx.finale import Finale, uploads
from sprites import pictures, shapes

_IGNITION, _LIFT_OFF, _GONE = 0.3, 0.9, REVEAL + 0.1
_PANEL, _ART = FRect(0, 0, 470, 730), FRect(14, 14, 442, 372)
_HEX, _PARKED = 57, 30
_PUFFS = 64


class HexxEnding(Ending[HexxView]):
    sounds = (_IGNITION, "hexx-thrust"), (_LIFT_OFF, "launch"), (_GONE + 0.3, "hexx-snap")

    def __init__(self, stage: Stage[HexxView], ships: pieces.Ships) -> None:
        super().__init__(stage)
        self._ships = ships
        self._panel: tuple[object, Surface] = None, Surface((0, 0))

    def buttons(self, app: App) -> list[Button]:
        """A game that is won by resignation, before any upload, has no story."""
        if not self.render.view.state.players[self.winners[0]].uploaded:
            return []

        def read() -> None:
            app.scenes.push(Finale(app, self.render, self.winners[0]))

        return [Button(_("The story"), read, name="story", icon="book")]

    def draw(self, ui: Frame, layout: Layout, t: float) -> None:
        board, state = layout.board, self.render.view.state
        self.draw_board(ui, layout)
        for lane, seat in enumerate(self.winners):
            _draw_flight(ui, seat, self._ships.position(state, seat), board, lane, t)
        if landed := span(t, _GONE, _GONE + 0.5):
            box = _PANEL.fit(board.inflate(0, -44)) if board.h < _PANEL.h + 44 else _PANEL
            box = box.move_to(midright=(board.right - 26, board.centery))
            if self._panel[0] != (key := (ui.px(box.w), language.current())):
                self._panel = key, rotozoom(self._paint_panel(ui.px(box.w) / _PANEL.w), -2, 1)
            slide = (1 - overshoot(landed)) * (box.w + 60)
            ui.stamp(self._panel[1], (box.centerx + slide, box.centery))
            stamped = span(t, SECONDS - 0.9, SECONDS - 0.3)
            comic.shout(ui, _("The end!"), (box.x - 150, box.bottom - 60), stamped, size=54)

    def _paint_panel(self, scale: float) -> Surface:
        """The winner's ship, ringed by its uploads, over the story that they tell."""
        seat, state = self.winners[0], self.render.view.state
        mission, (cards, names) = state.players[seat].mission, uploads(state, seat)
        told = mission is not None and any(cards)
        whole = _PANEL if told else _ART.inflate(28, 28)
        size = round((whole.w + 12) * scale), round((whole.h + 12) * scale)
        page = Canvas(shapes.blank(size), scale=scale)
        comic.paper(page, whole)
        page.picture("planet_hexx/splash.jpg", _ART)
        page.panel(_ART, shapes.CLEAR, palette.INK, 2, 5)
        middle = Vector2(_ART.centerx, _ART.centery + 24 * told)
        if mission and told:
            for edge, (kind, card) in enumerate(zip(mission.edges, cards, strict=True)):
                at = middle + Vector2(0, -1.8 * _HEX).rotate(60 * edge).elementwise() * Vector2(
                    1.3, 1
                )
                if card:
                    faces.draw(page, card, at, _HEX)
                else:
                    mission_file.draw_socket(page, kind, at, _HEX * 0.9)
            title = comic.lettering(mission.name, page.px(40), palette.YELLOW)
            page.stamp(title, (_ART.centerx, 44), zoom=min(page.px(_ART.w - 12) / title.width, 1))
            text = FRect(26, _ART.bottom + 10, whole.w - 52, whole.h - _ART.bottom - 26)
            words, style = story.fitted(page, mission, names, text, 26)
            for word in words:
                story.draw(page, mission, word, style)
        ship = pieces.image(seat, page.px(236 if told else 600))
        page.stamp(pictures.turned(ship, 40, 0.5), middle)
        return page.surface


def _draw_flight(ui: Frame, seat: int, start: Vector2, board: FRect, lane: int, t: float) -> None:
    """The ship swings round the galaxy and leaves at the top right, in a trail of smoke."""
    swing = Vector2(board.x - 0.22 * board.w, board.bottom + 0.1 * board.h - 90 * lane)
    bend = Vector2(board.x + 0.05 * board.w, board.y + 0.12 * board.h + 110 * lane)
    end = Vector2(board.right + 320, board.y + 0.1 * board.h + 110 * lane)

    def route(s: float) -> Vector2:
        middle = swing.lerp(bend, s)
        return start.lerp(swing, s).lerp(middle, s).lerp(middle.lerp(bend.lerp(end, s), s), s)

    flown = span(t, _LIFT_OFF, _GONE) ** 1.5
    lit, left = span(t, _IGNITION, _LIFT_OFF), 1 - span(t, _GONE - 0.2, _GONE + 0.9)
    # The blast hides the ship that is parked on the board.
    for width, colour in ((170, palette.YELLOW), (110, palette.ORANGE)):
        blast = comic.burst((ui.px(width), ui.px(width * 0.85)), colour)
        ui.stamp(blast, start, zoom=overshoot(lit) * min(4 * left, 1))
    puffs = []
    for puff in range(3, int(flown * _PUFFS) if left else 0):
        s = puff / _PUFFS
        radius = (16 + 40 * s) * (0.7 + puff * 7 % 5 / 8) * min((flown - s) * 14 + 0.4, 1) * left
        puffs.append((route(s) + Vector2(radius / 3, 0).rotate(137 * puff), 2 * round(radius / 2)))
    shade = theme.mix(palette.PAPER, theme.SEATS[seat], 0.6)
    for ink, spread, lift in ((palette.INK, 4, 0), (shade, 0, 0), (palette.PAPER, -4, 3)):
        for at, radius in puffs:  # Each ink goes on all the puffs, so that they merge into a cloud.
            ui.disc(at - (lift, lift), max(radius + spread, 2), ink)
    if flown < 1:
        at = route(flown) + Vector2(4 * lit * (1 - bool(flown)), 0).rotate(t * 4000)
        heading = bearing(route(min(flown + 0.01, 1)) - route(max(flown - 0.01, 0)))
        heading = lerp(_PARKED, heading, span(t, 0, _LIFT_OFF - 0.2))
        zoom = lerp(0.22, 0.4, span(t, 0, _LIFT_OFF)) + 0.6 * flown**0.7
        flame = pictures.sprite("planet_hexx/flame.png", ui.px(240))
        tail = Vector2(0, 250 * zoom).rotate(heading)
        ui.stamp(flame, at + tail, angle=heading, zoom=zoom * lit * (1 + t * 9 % 1 / 5))
        ui.stamp(pieces.image(seat, ui.px(380)), at, angle=heading, zoom=zoom)
    if not lane:
        roar = pictures.sprite("planet_hexx/vista/vrooosh.png", ui.px(340))
        at = Vector2(board.x + 190, board.y + 100)
        ui.stamp(roar, at, zoom=round(overshoot(span(t, _LIFT_OFF + 0.5, _LIFT_OFF + 0.9)), 2))
