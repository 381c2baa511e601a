"""The results show what is behind each player's score."""

import pygame
import pytest

from rules import GAMES
from rules.core.events import NOBODY
from scenes.games import PRESENTATIONS
from tests.engine.matches import new_match, played
from tests.scenes.audit import faults
from tests.scenes.driver import Driver


@pytest.mark.parametrize("key", GAMES)
def test_each_players_items_add_up_to_the_score_and_can_be_opened(home, key):
    match = played(new_match(GAMES[key]))
    view, log = match.view(NOBODY), match.journal.log(NOBODY)
    items = [PRESENTATIONS[key].score_items(view, seat, log) for seat in range(len(match.seats))]
    assert "Earlier turns" not in [item.title for each in items for item in each]
    assert [sum(item.points for item in each) for each in items] == match.scores()

    driver, seat = Driver(home, reduced_motion=True).sit(match), match.winners()[0]
    while driver.scene != "Results":
        driver.key(pygame.K_RETURN)
    driver.send().click(("details", seat))
    assert driver.point(("item", 0)).tooltip.startswith(items[seat][0].title)
    assert faults(driver) == []
    assert not driver.click(("details", seat)).has(("item", 0))


def test_hexalt_glory_from_before_the_log_begins_is_still_counted():
    match = played(new_match(GAMES["hexalt"]))
    (seat, *_), view = match.winners(), match.view(NOBODY)
    items = PRESENTATIONS["hexalt"].score_items(view, seat, [])
    assert items[-1].title == "Earlier turns"
    assert sum(item.points for item in items) == match.scores()[seat]
