"""The records count each deal once, against the level really played, and mark what was unusual."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from engine.coach.branch import branch
from engine.coach.records import HOT_SEAT, Records, next_level, totals
from engine.content.setups import set_up
from engine.match import custom, report, saves
from engine.match.match import Match
from engine.match.seats import HUMAN, seat_players
from engine.match.store import SaveStore
from rules import GAMES
from rules.core.contract import OVER
from tests.conformance.toy import TOY
from tests.engine.matches import decisions, new_match, played
from tests.engine.test_saves import outdated

pytestmark = pytest.mark.usefixtures("toy_installed")

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = FIXTURES / "released" / "data-folder"


def late_copy():
    return saves.load(FIXTURES / "late-copy.json").match


def finish(match, seed=0):
    for _ in decisions(match, seed):
        pass
    return match


def recorded(home, match):
    """Record a game after a trip through its save, as Continue would make."""
    return Records(home).add(saves.decode(saves.encode(match)).match, "pts").games[-1]


def toy_game(players, changes, *, won):
    """A toy game that seat 0 wins or loses. `changes` maps a move's number to (seat, player)."""
    for seed in range(50):
        match, rng = new_match(TOY, seed=seed, players=players), Random(seed)
        for move in range(1000):
            if match.actor == OVER:
                break
            for change in changes.get(move, ()):
                match.hand_over(*change)
            match.play(match.actor, rng.choice(match.view(match.actor).actions()))
        if (0 in match.winners()) == won and move > 1.2 * max(changes):
            return match
    raise AssertionError("No seed gives that result.")


def test_a_deal_finished_three_ways_counts_once(home):
    finishes = (finish(late_copy(), seed) for seed in range(12))
    endings = list({saves.digest(match): match for match in finishes}.values())[:3]
    outcomes = [Records(home).add(match, "pts") for match in endings]
    assert [(o.added, o.repeat) for o in outcomes] == [(True, False), (False, True), (False, True)]
    games = Records(home).read()[0]
    assert totals(games, "red-planet", "easy")[:2] == (1, 1)
    assert next_level(games, "red-planet") is None


def test_a_loss_stands_when_its_deal_is_won_later(home):
    (lost := late_copy()).resign(0)
    recorded(home, lost)
    assert not recorded(home, finish(late_copy())).won


def test_practice_from_a_review_is_listed_beside_its_deal_and_leaves_it_unmarked(home):
    recorded(home, match := finish(late_copy()))
    practice = branch(match, len(late_copy().history), 0)
    practice.hinted = True
    recorded(home, finish(practice, 1))
    assert [(g.practice, g.hinted) for g in Records(home).read()[0]] == [(0, 0), (1, 1)]


@pytest.mark.parametrize("kept_as", ["autosave", "lost autosave", "copy", "deleted copy"])
@pytest.mark.parametrize("kind", ["hint", "hand-over"])
def test_help_in_any_copy_marks_the_deal(home, kept_as, kind):
    store, other = SaveStore(home), late_copy()
    if kind == "hint":
        other.hinted = True
    else:
        other.hand_over(1, HUMAN)
    if "autosave" in kept_as:
        store.autosave(other, path := store.autosave_path(other)).result()
    else:
        path = store.save_copy(other)
    if kept_as == "lost autosave":
        path.unlink()
    elif kept_as == "deleted copy":
        store.delete(path)
    assert recorded(home, finish(late_copy())).hinted
    assert not recorded(home, played(new_match(TOY))).hinted


def test_a_bot_made_harder_at_the_end_gives_no_win_against_hard(home):
    match = late_copy()
    match.hand_over(1, "hard")
    record = recorded(home, finish(match))
    assert (record.won, record.against, record.marked) == (True, "easy", True)


@pytest.mark.parametrize(
    ("rival", "changes", "won", "against"),
    [
        ("easy", {0: [(1, "hard")]}, True, "hard"),
        ("hard", {3: [(1, "easy")], 9: [(1, "hard")]}, True, "easy"),
        ("hard", {3: [(1, "easy")], 7: [(1, "hard")]}, False, "hard"),
        ("hard", {3: [(1, HUMAN)], 9: [(1, "hard")]}, True, HOT_SEAT),
    ],
)
def test_a_game_counts_against_the_level_that_really_played(home, rival, changes, won, against):
    record = recorded(home, toy_game([HUMAN, rival], changes, won=won))
    assert (record.won, record.against) == (won, against)


@pytest.mark.parametrize("won", [False, True])
def test_a_seat_handed_to_a_bot_is_a_game_played_and_never_a_win(home, won):
    record = recorded(home, toy_game([HUMAN, "easy"], {6: [(0, "hard")]}, won=won))
    assert (record.against, record.bot_played, record.place == 1) == ("easy", True, won)
    assert totals([record], TOY.key, "easy") == (1, 0, 0, None)


def test_moving_to_the_winners_seat_does_not_erase_a_loss(home):
    match = toy_game([HUMAN, "easy"], {14: [(1, HUMAN), (0, "easy")]}, won=False)
    record = recorded(home, match)
    assert (record.place, record.won) == (2, False)


def test_a_game_that_only_bots_played_is_not_recorded(home):
    assert not Records(home).add(played(new_match(TOY, players=["easy"] * 2)), "coins").added


def resumed_from_a_boundary(match, _):
    opened = saves.decode(outdated(saves.encode(match)))
    assert opened.from_position
    return opened.match


def saved_after_an_error(match, home):
    return saves.load(report.file_report(home / "elsewhere", KeyError(), match, {}).save).match


@pytest.mark.parametrize("reopen", [resumed_from_a_boundary, saved_after_an_error])
def test_marks_and_levels_survive(home, reopen):
    match = late_copy()
    match.hand_over(1, "hard")
    match.hand_over(0, "easy")
    record = recorded(home, finish(reopen(reopen(match, home), home)))
    assert (record.against, record.hinted, record.bot_played) == ("easy", True, True)
    match.hinted = True
    assert reopen(match, home).hinted


@pytest.mark.parametrize(
    ("key", "options", "files", "parts"),
    [
        ("red-planet", {}, {"cards_file": FIXTURES / "rich-pack.toml"}, ["cards"]),
        ("red-planet", {}, {"cards_file": GAMES["red-planet"].packs.shipped}, []),
        ("hexalt", {"goal": 3}, {}, ["numbers"]),
        ("hexalt", {"goal": 15}, {}, ["numbers"]),
        ("hexalt", {"goal": 40}, {}, []),
        ("helios", {}, {"map_file": GAMES["helios"].maps.shipped(5)}, ["board"]),
        ("helios", {"factions": "dealt"}, {}, []),
    ],
)
def test_own_boards_packs_and_numbers_are_marked_and_set_no_best(home, key, options, files, parts):
    game, seats = GAMES[key], seat_players([HUMAN, "easy", "easy"])
    record = recorded(home, played(Match(game, set_up(game, 3, options, **files), seats, 1)))
    assert record.custom == parts
    assert (totals([record], key, "easy").best is None) == bool(parts)


def test_a_format_1_save_on_an_own_board_is_marked():
    assert saves.read(FIXTURES / "helios-named.json").custom == ["board"]


def test_a_game_begun_with_the_standard_pack_stays_standard_when_another_ships(home, monkeypatch):
    rich = FIXTURES / "rich-pack.toml"
    monkeypatch.setattr(custom, "set_up", lambda *choices: set_up(*choices, cards_file=rich))
    assert recorded(home, finish(late_copy())).custom == []


@pytest.mark.parametrize("finished_saves_kept", [True, False])
def test_a_released_game_is_not_counted_again_when_its_autosave_is_reopened(
    home, finished_saves_kept
):
    shutil.copytree(RELEASED, home)
    if not finished_saves_kept:
        shutil.rmtree(home / "finished")
    for path in home.glob("autosaves/*.json"):
        recorded(home, saves.load(path).match)
    then, now = (json.loads((f / "records.json").read_bytes())["games"] for f in (RELEASED, home))
    assert [{key: game[key] for key in then[0]} for game in now] == then


def test_a_copy_of_a_released_deal_is_not_counted_again(home):
    shutil.copytree(RELEASED, home)
    whole = saves.load(next(home.glob("autosaves/hexalt-*"))).match
    copy = Match(whole.game, whole.setup, whole.seats, whole.seed)
    copy.resign(copy.people[0])
    assert Records(home).add(copy, "glory").repeat
