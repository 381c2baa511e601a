"""Where a tooltip is placed."""

from pygame import FRect

from engine.ui.hotspots import Tooltip
from engine.ui.popups import place_tooltip

SCREEN, BOX, HEX = FRect(0, 0, 1920, 1080), FRect(0, 0, 360, 120), FRect(1000, 400, 100, 100)
USUAL = place_tooltip(Tooltip("Push"), BOX, HEX, SCREEN)


def test_it_is_on_the_outer_side_level_with_its_hotspot():
    assert USUAL.left > HEX.right
    assert USUAL.centery == HEX.centery


def test_it_slides_past_a_piece():
    boat = FRect(0, 0, 60, 60).move_to(center=USUAL.midtop)
    place = place_tooltip(Tooltip("Push", avoid=[boat]), BOX, HEX, SCREEN)
    assert place.left == USUAL.left
    assert not place.colliderect(boat)


def test_it_changes_sides_when_sliding_is_not_enough():
    crowd = USUAL.inflate(0, 300)
    assert place_tooltip(Tooltip("Push", avoid=[crowd]), BOX, HEX, SCREEN).right < HEX.left


def test_with_pieces_everywhere_it_stays_where_it_usually_is():
    assert place_tooltip(Tooltip("Push", avoid=[SCREEN]), BOX, HEX, SCREEN) == USUAL
