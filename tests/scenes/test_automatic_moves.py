"""The table makes a move for a person only if there is no other, or if it can be undone."""

from random import Random

import pytest

from engine.content.setups import set_up
from engine.match.history import undo_point
from rules import GAMES
from rules.core.contract import OVER
from rules.helios.actions import Verb
from tests.scenes.driver import Driver
from tests.scenes.wanderer import until_idle, wander

ONE_CHOICE = {
    "planet-hexx": {("place", "site"), ("fly", "fly"), ("fly", "pass")},
    "red-planet": {("board", "board")},
}
"""Pairs of steps that the person chooses as one, because the screen shows both before the click:
a route, a card and its hex, or "Board every ship"."""


def earliest_undo(match, seat):
    """The length of the history after the seat has pressed Undo as often as it may."""
    length = len(match.history)
    while match.actor != OVER:
        point = undo_point(match.history[:length], seat, practice=False)
        if isinstance(point, str):
            break
        length = point
    return length


def choices_since(match, start):
    """Where in the history a person's seat took one of several actions, or began a run of them."""
    history, pairs = match.history, ONE_CHOICE.get(match.game.key, ())
    for index, entry in enumerate(history[start:], start):
        verbs = history[index - 1].text.split()[0], entry.text.split()[0]
        continues = entry.joined and verbs in pairs
        if entry.actor in match.people and len(entry.before.actions()) > 1 and not continues:
            yield index


def imposed_moves(home, key, players, seed):
    """Plays a whole game. Returns the choices that the table made and Undo could not reach.

    The first choice that a click plays is the person's. The table makes any others.
    """
    game, imposed, seats = GAMES[key], [], players.count(",") + 1
    driver = Driver(home, (587, 360), reduced_motion=True, tips=False, confirm_waste=False)
    match = driver.begin(game, set_up(game, seats, {}), players, seed).match
    for name in wander(driver, Random(seed), until_idle):
        start, sharing = len(match.history), driver.controller.sharing
        declining = sharing.reactors if sharing else []
        until_idle(driver.click(name))
        if declining:
            continue  # One press answers the question that was put to them all.
        made = list(choices_since(match, start))
        if made and all(entry.joined for entry in match.history[start + 1 : made[0] + 1]):
            del made[0]
        steps = [match.history[n] for n in made]
        if match.actor == OVER and all(s.joined and s.actor in match.winners() for s in steps):
            break  # Nobody would take back a route that wins the game.
        if any(n < earliest_undo(match, match.history[n].actor) for n in made):
            imposed.append([str(entry) for entry in match.history[start : made[-1] + 1]])
    return imposed


@pytest.mark.parametrize("players", ["human,easy,easy", "human,human,easy"])
@pytest.mark.parametrize("key", GAMES)
def test_no_choice_is_made_for_a_person_beyond_undo(home, key, players):
    assert imposed_moves(home, key, players, seed=1) == []


def test_a_colony_that_is_placed_unasked_would_be_caught(home, monkeypatch):
    def settle(table, render, dt):
        if render.live and (action := render.view.actions()[0]).verb is Verb.SETTLE:
            table.commands.attempt(action)

    monkeypatch.setattr("scenes.helios.table.HeliosTable.update", settle)
    assert imposed_moves(home, "helios", "human,easy,easy", seed=1)
