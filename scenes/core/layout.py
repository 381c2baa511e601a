"""Where everything goes on the table.

The board has a bar above it, the hand below it, and one column of panels to its right.
"""

from pygame import FRect

from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP
from engine.ui.widgets import GAP, columns

MARGIN = 14
RIM = 12
"""The thickness of the frame's edge, which lies just outside the board."""
SPACING = 6
"""The gap between the panels of the column."""
_EDGE = 6


class Layout:
    def __init__(self, ui: Frame, hand_height: float, band: float = 0, top: float = 0) -> None:
        """`band` is the height to leave for a lesson above the prompt, and `top` above all."""
        width, row = ui.grown(500, 0.08), ui.grown(FINGERTIP + 1, 0.1)
        column = FRect(ui.rect.right - MARGIN - width, top + 10, width, ui.rect.h - top - 20)
        stage = FRect(_EDGE, top + _EDGE, column.x - 10 - _EDGE, ui.rect.h - top - 2 * _EDGE)

        self.band = stage.move_to(h=band)
        bar = stage.move_to(y=self.band.bottom + SPACING * bool(band), h=ui.grown(64, 0.66))
        self.title = bar.move_to(w=ui.grown(350, 0.3))
        self.prompt = bar.move_to(w=bar.w - self.title.w - GAP).move_to(right=bar.right)

        self.aid, second, third = columns(column.move_to(h=row), 3)
        self.menu = second.union(third)
        self.right = column.move_to(h=column.h - row - SPACING).move_to(bottom=column.bottom)
        """The column under the menu. The decision's buttons go at its foot."""
        self.panels = self.right.move_to(h=self.right.h - 2 * (choice_height(ui) + SPACING))
        """The part of the column for the seats, the game's own panel and the log."""

        tall = hand_height and max(ui.grown(hand_height, 0.3), 3 * FINGERTIP + 6)
        self.hand = stage.move_to(h=tall).move_to(bottom=stage.bottom)
        self.board = FRect(stage.x + RIM, bar.bottom + RIM, stage.w - 2 * RIM, 0)
        self.board.h = self.hand.y - RIM - self.board.y
        self.corner = FRect(stage.x + 4, self.hand.y + 2, ui.grown(146, 0.4), tall - 2)
        """For Undo and its neighbours. They are stacked beside the hand, if there is one."""
        self.corner.h = min(self.corner.h, 3 * row + 2 * SPACING)
        self.corner.bottom = self.hand.bottom
        if tall:
            self.hand.w -= self.corner.right + GAP - self.hand.x
            self.hand.right = stage.right
        else:
            self.corner = self.take_foot(row)

        self.seats: list[FRect] = []
        """Each seat's panel, once the panels have been measured."""
        self.holdings: list[FRect] = []
        """The part of each seat's panel that its game draws."""

    def take_head(self, height: float) -> FRect:
        """Take a strip from the top of the room for panels."""
        strip = self.panels.move_to(h=height)
        self.panels = below(self.panels, strip.bottom)
        return strip

    def take_foot(self, height: float) -> FRect:
        """Take a strip from the foot of the room for panels."""
        strip = self.panels.move_to(h=height).move_to(bottom=self.panels.bottom)
        self.panels = above(self.panels, strip.top)
        return strip


def choice_height(ui: Frame) -> float:
    """The height of a decision's button. Two rows are kept free, so that the panels hold still."""
    return ui.grown(54, 0.15)


def below(room: FRect, y: float) -> FRect:
    """What is left of a room under something that ends at `y`."""
    return FRect(room.x, y + SPACING, room.w, max(room.bottom - y - SPACING, 0))


def above(room: FRect, y: float) -> FRect:
    """What is left of a room over something that starts at `y`."""
    return room.move_to(h=max(min(y - SPACING, room.bottom) - room.y, 0))
