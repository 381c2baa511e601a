"""What the shared panels do when their words do not all fit."""

from unittest.mock import patch

import pygame
import pytest
from pygame import FRect

from engine.settings import Settings
from engine.ui import theme, typeset
from engine.ui.controls import Controls
from engine.ui.frame import Frame, FrameCache
from rules.core.events import NOBODY
from scenes.core.log import Level, Line
from scenes.table.log_panel import LinePanel


@pytest.mark.parametrize(
    ("text", "widest", "lines"),
    [
        ("Collect: draw 1.", "Collect: draw", ("Collect:", "draw 1.")),
        ("Start: Move +3.", "Start: Move", ("Start:", "Move +3.")),
        ("Stop: +1 action.", "Stop: +1 ac", ("Stop:", "+1 action.")),
        ("It lasts 1.5 s", "It lasts", ("It lasts", "1.5 s")),
    ],
)
def test_a_number_is_not_left_alone_on_a_line(text, widest, lines):
    room = typeset.width(widest, theme.BODY.font, 20) + 2
    assert typeset.wrapped(text, theme.BODY.font, 20, room) == lines


@pytest.mark.parametrize(
    ("seat", "level", "marked"), [(2, Level.DETAIL, [2]), (NOBODY, Level.MINOR, [])]
)
def test_details_whose_heading_has_scrolled_away_still_show_whose_they_are(seat, level, marked):
    lines = [Line(2, "Heading"), *(Line(seat, f"Detail {n}", level) for n in range(9))]
    ui = Frame(pygame.Surface((1920, 1080), depth=32), Settings(), Controls(), FrameCache(), 0)
    with patch.object(Frame, "emblem") as emblem:
        LinePanel(lines).draw(ui, FRect(0, 0, 356, 160), "Log")
    assert [call.args[0] for call in emblem.call_args_list] == marked
