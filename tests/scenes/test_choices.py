"""What the shared code derives from a game's one declaration of its presses."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from pygame import FRect

from scenes.core.choices import CANCEL, Choices, Play, Select, hotspot


class Cards(Choices):
    """Pick up card a or b and then choose a hex. Card a may not go on hex 2."""

    def offer(self, held):
        yield "quick b", Select("b", shortcut=True)
        yield "quick pass", Play(("pass",), shortcut=True)
        yield "pass", Play(("pass",))
        yield from ((card, Select(card)) for card in "ab")
        if held:
            yield 1, Play((f"{held}1",))
            yield 2, Play((f"{held}2",))
            yield 3, Play((f"{held}1", "onward"), follow_up=("collect",))

    def refusal(self, name):
        return "Pick up a card first."

    def warning(self, plan):
        return "You lose your turn." if plan == ("pass",) else None


@pytest.fixture
def choices():
    return Cards(SimpleNamespace(actions=lambda: ["pass", "a1", "b1", "b2"]), Mock(), start="")


def lit(choices):
    return [name for name in ("a", "b", 1, 2, CANCEL) if choices.lit(name)]


def test_highlights_and_tab_stops_follow_the_half_made_choice(choices):
    assert lit(choices) == ["a", "b"]
    choices.press("a")
    assert lit(choices) == ["a", "b", 1, CANCEL]
    assert [hotspot(choices, name, FRect()).tab_stop for name in (1, 2)] == [True, False]


@pytest.mark.parametrize("name", [CANCEL, "a"])
def test_cancel_or_a_second_press_puts_the_card_back(choices, name):
    choices.press("a")
    assert choices.half_made
    choices.press(name)
    assert not choices.half_made


def test_a_shortcut_works_but_is_neither_lit_nor_pointed_at(choices):
    assert not any(map(choices.lit, ("quick b", "quick pass")))
    assert [choices.next_press([move]) for move in ("b1", "pass")] == ["b", "pass"]
    choices.press("quick b")
    choices.press("quick pass")
    assert (choices.selection, choices.played) == ("b", ("pass",))


def test_a_press_plays_warns_or_says_why_not(choices):
    choices.press(1)
    choices.commands.refuse.assert_called_once_with("Pick up a card first.")
    choices.press("pass")
    choices.commands.attempt.assert_called_with("pass", warning="You lose your turn.")
    choices.press("b")
    choices.press(3)
    choices.commands.attempt.assert_called_with("b1", "onward", "collect", warning=None)


def test_the_pointer_leads_from_any_selection_and_plays_no_more_than_the_plan(choices):
    choices.press("a")
    assert choices.next_press(["b2"]) == "b"
    assert choices.next_press(["a1"]) == 1
    assert choices.next_press(["a1", "onward", "later"]) == 3
    assert choices.next_press(["unknown"]) is None


def test_the_pointer_leaves_a_hotspot_that_goes_out_of_sight(choices):
    choices.press("a")
    assert choices.next_press(["a1", "onward"]) == 3
    choices.visible = lambda held, name: name != 3
    assert choices.next_press(["a1", "onward"]) == 1


def test_pointing_changes_nothing(choices):
    before = choices.selection, dict(choices.presses)
    choices.next_press(["b2"])
    assert (choices.selection, choices.presses) == before
    assert not choices.commands.mock_calls
