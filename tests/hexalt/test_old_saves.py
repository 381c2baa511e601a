"""A game that began under revision 1 keeps those house rules, and its table says so."""

import json

import pytest

from engine.content.setups import set_up
from engine.match import saves
from engine.match.custom import custom_parts
from rules.core.errors import BadInputError
from rules.core.events import NOBODY
from rules.hexalt.events import HeightScored
from scenes.hexalt.lessons.course import COURSE
from tests.engine.test_released import EXPECTED, RELEASED
from tests.hexalt.kit import HEXALT, RED, playing
from tests.scenes.test_hexalt import Seat
from tests.scenes.test_hexalt_guidance import advice

FINISHED = "saves/hexalt-finished.json"
DIGESTS = {
    FINISHED: "dcfb96e763e960e6",
    "data-folder/finished/166808dbb1be1763.json": "166808dbb1be1763",
    "data-folder/autosaves/hexalt-20261231-044844-8291076b.json": "166808dbb1be1763",
}


@pytest.fixture(params=DIGESTS)
def name(request):
    return request.param


def opened(name):
    """A released save as it opens, and as it opens once it has been saved again."""
    first = saves.load(RELEASED / name)
    return first, saves.decode(saves.encode(first.match))


def test_a_released_save_replays_whole_with_the_same_digest(name):
    for match, from_position in opened(name):
        assert not from_position
        assert {"steps": len(match.history), "scores": match.view(0).scores()} == EXPECTED[name]
        assert saves.digest(match)[-16:] == DIGESTS[name]
        assert "Head start" not in match.view(0).breakdown()


def test_a_released_save_is_not_marked_as_having_house_numbers(name):
    assert [custom_parts(HEXALT, match.setup) for match, _ in opened(name)] == [[], []]


def test_an_old_game_with_numbers_of_its_own_is_still_marked():
    save = json.loads((RELEASED / FINISHED).read_bytes())
    save["options"]["last_round"] = 31
    assert custom_parts(HEXALT, saves.decode(json.dumps(save).encode()).match.setup) == ["numbers"]


def test_a_rematch_uses_the_current_rules(name):
    for match, _ in opened(name):
        assert HEXALT.with_current_rules(match.setup) == set_up(HEXALT, 2, {})


def test_a_new_game_cannot_choose_the_old_rules():
    with pytest.raises(BadInputError, match="has no option 'legacy_rules'"):
        set_up(HEXALT, 2, {"legacy_rules": True})


@pytest.mark.parametrize(
    ("sea", "glory"),
    [("1g", 0), ("2g", 1), ("3g", 2), ("2g 3g 2g", 2), ("2g*R", 0), ("2g!*G 2g", 1), ("3g^", 2)],
)
def test_only_the_highest_marble_scores_and_only_on_a_stack(sea, glory):
    game = playing(sea, old=True).do("end")
    assert game.state.scores() == [0, glory]
    paid = [won for e in game.events if isinstance(e, HeightScored) for _, won in e.earners]
    assert paid == [glory] * bool(glory)


def test_an_elimination_wins_3_and_15_wins_the_game():
    game = playing("1r 1g .", old=True, red={"height_glory": 12}).do("push -1,0 0,0")
    assert (game.red.glory, game.state.winners()) == (15, [RED])


def test_the_log_and_the_tips_do_not_tell_of_the_new_rule():
    game = playing("1g 3g 2g", old=True).do("end")
    assert game.log()[-1] == "Green won 2 glory for a stack."
    assert not [tip for tip in COURSE.tips if tip.when(game.events[-1], game.state.view(NOBODY))]


def test_the_advice_does_not_ask_for_more_marbles():
    assert advice("R 2r 1 3", "walk 0,0 1,0", old=True).startswith("Climb the stack")
    assert advice("R 1 2r", old=True) == "Hold your ground for +1 glory next turn."


def test_the_panels_and_tooltips_give_the_old_numbers(home):
    seat = Seat(home, "1r 2 . 1 3", old=True)
    assert seat.scenes.top._game_table.aside(seat.controller.render()).rows == [
        ("Start a turn on a 2-stack", "+1"),
        ("Start a turn on a 3-stack", "+2"),
        ("Eliminate a rival marble", "+3"),
    ]
    assert "glory" not in seat.over("1,0")
    assert "your highest marble here for 2 glory" in seat.over("2,0")
    assert "rises from 0 to 1" in seat.over("-1,0")
    assert seat.point(("glory", 1)).tooltip == "Glory: 0 of 15 / It takes 15 more to win."


def test_the_galleries_give_the_old_numbers():
    galleries = COURSE.galleries(saves.load(RELEASED / FINISHED).match.setup)
    text = {entry.title: " ".join(entry.text) for each in galleries for entry in each.entries}
    assert "glory" not in text["Tile"]
    assert "your highest marble here for 1 glory" in text["2-stack"]
    assert "3 glory" in text["Marble"]
