"""The results show what is behind each player's score."""

import pygame
import pytest

from rules import GAMES
from rules.core.events import NOBODY
from scenes.games import PRESENTATIONS
from tests.engine.matches import new_match, played
from tests.scenes.audit import faults
from tests.scenes.driver import Driver


@pytest.mark.parametrize("key", ["helios", "planet-hexx", "red-planet"])
def test_each_players_items_add_up_to_the_score_and_can_be_opened(home, key):
    match = played(new_match(GAMES[key]))
    items = [PRESENTATIONS[key].score_items(match.view(NOBODY), seat) for seat in range(3)]
    assert [sum(item.points for item in each) for each in items] == match.scores()

    driver, seat = Driver(home, reduced_motion=True).sit(match), match.winners()[0]
    while driver.scene != "Results":
        driver.key(pygame.K_RETURN)
    driver.send().click(("details", seat))
    assert driver.point(("item", 0)).tooltip.startswith(items[seat][0].title)
    assert faults(driver) == []
    assert not driver.click(("details", seat)).has(("item", 0))
