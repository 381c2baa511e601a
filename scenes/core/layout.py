"""Where everything goes on the table."""

from pygame import FRect

from engine.ui.frame import Frame
from engine.ui.widgets import GAP, row_height

MARGIN = 22


class Layout:
    def __init__(self, ui: Frame, hand_height: float, band: float = 0, top: float = 0) -> None:
        """`band` is the height to leave for a lesson above the prompt, and `top` above all."""
        screen = ui.rect.inflate(-2 * MARGIN, -2 * MARGIN + 8)
        screen.top, screen.h = screen.top + top, screen.h - top
        side, row = ui.grown(356, 0.36), row_height(ui)
        left, right = FRect(screen.topleft, (side, screen.h)), FRect(0, screen.y, side, screen.h)
        right.right = screen.right
        middle = screen.inflate(-2 * (side + GAP), 0)
        titled = screen.y + ui.grown(76, 0.45)

        self.title = FRect(left.x, left.y, side, titled - left.y - 6)
        self.corner = FRect(left.x, left.bottom - row, side, row)
        self.players = FRect(left.x, titled, side, self.corner.y - GAP - titled)
        self.menu = FRect(right.x, right.y, side, row)
        self.right = FRect(right.x, self.menu.bottom + GAP, side, right.h - row - GAP)
        self.band = FRect(middle.x, middle.y - 4, middle.w, band)
        self.prompt = FRect(middle.x, self.band.bottom + 10 * bool(band), middle.w, row)
        self.advice = FRect(middle.x, self.prompt.bottom + 2, middle.w, ui.grown(32))
        tall = ui.grown(hand_height, 0.3)
        self.hand = FRect(middle.x, middle.bottom + 6 - tall, middle.w, tall)
        self.board = FRect(middle.x, self.advice.bottom, middle.w, 0)
        self.board.h = self.hand.y - GAP - self.board.y
        self.seats: list[FRect] = []
        """Each seat's panel, once the panels have been measured."""
