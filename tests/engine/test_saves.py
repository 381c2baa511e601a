"""Saves open as they were left, or are refused in plain words."""

import json
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content.setups import set_up
from engine.match import saves
from engine.match.match import Match
from engine.match.seats import HUMAN, LONGEST_NAME, Seat, tidy_name
from rules import GAMES
from rules.core.contract import OVER
from rules.core.errors import BadInputError
from tests.conformance.cases import EVERY_GAME
from tests.conformance.toy import TOY
from tests.engine.matches import assert_same, decisions, new_match, played
from tests.engine.mutations import damaged_bytes, damaged_json
from tests.logs import log_lines, log_texts, readers

pytestmark = pytest.mark.usefixtures("toy_installed")
every_game = pytest.mark.parametrize("game", EVERY_GAME, ids=lambda game: game.key)

FIXTURES = Path(__file__).parents[1] / "fixtures"
MIDGAME, FINISHED = FIXTURES / "helios-midgame.json", FIXTURES / "helios-finished.json"
FORMAT_1 = [MIDGAME, FINISHED, *sorted(FIXTURES.glob("released/saves/*.json"))]


def edited(data, **changes):
    return json.dumps(json.loads(data) | changes).encode()


def outdated(data):
    """The save as a revision with no migration might have written it, with an illegal move."""
    save = json.loads(data)
    return edited(data, revision=save["revision"] + 1, history=["0: warp", *save["history"]])


def reopened(match):
    opened = saves.decode(saves.encode(match))
    assert not opened.from_position
    return opened.match


@pytest.mark.parametrize(
    ("game", "steps"), [(TOY, None), (GAMES["helios"], 45)], ids=["toy", "helios"]
)
def test_a_save_round_trips_at_every_step(game, steps):
    match = new_match(game)
    for _ in islice(decisions(match), steps):
        assert_same(reopened(match), match)


@every_game
def test_a_reopened_game_carries_on_as_the_original_does(game):
    match = played(new_match(game, players=[HUMAN, HUMAN, "hard"], practice=True), 12)
    match.hand_over(2, "easy")
    match.resign(1)
    assert_same(played(reopened(match)), played(match))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_an_editors_layout_and_encoding_make_no_difference(encoding):
    text = json.dumps(json.loads(MIDGAME.read_bytes()), indent=2, sort_keys=True)
    match = saves.decode(text.replace("\n", "\r\n").encode(encoding)).match
    assert_same(match, saves.load(MIDGAME).match)


def test_the_digest_follows_the_game_and_not_the_wording():
    data = MIDGAME.read_bytes()
    logs = [[[seat, "Reworded."] for seat, _ in log] for log in json.loads(data)["logs"]]
    match = saves.decode(data).match
    digest = saves.digest(match)
    assert saves.digest(saves.decode(edited(data, logs=logs, thumbnail="")).match) == digest
    assert saves.digest(saves.decode(edited(data, seed=99)).match) != digest
    assert saves.digest(played(match, 1)) != digest


# Format 1, as it was first written. These files must open for good: never regenerate them.


def test_a_format_1_game_in_progress_opens():
    match, from_position = saves.load(MIDGAME)
    assert not from_position
    assert (match.game.key, match.seed, match.practice) == ("helios", 2024, False)
    assert match.setup.options == {"factions": "off", "board": "standard"}
    assert match.seats == [Seat("Zoë", HUMAN), Seat("Vega", "normal"), Seat("Rigel", "hard")]
    view = match.view(0)
    assert (len(match.history), view.round, view.actor, view.scores()) == (86, 2, 2, [2, 2, 0])
    hand = [card.title for card in view.state.players[0].hand]
    assert hand == ["Maneuver", "Terraform", "Blast"]
    assert log_lines(match, 0)[-3] == (2, "Rigel stacked a card face down.")
    assert log_lines(match, 2)[-3] == (2, "You stacked Deploy face down.")


def test_a_format_1_finished_game_opens():
    match, from_position = saves.load(FINISHED)
    assert (from_position, match.actor, len(match.history)) == (False, OVER, 379)
    assert (match.names, match.resigned) == (["Ann", "Борис", "Rigel", "Mira"], {1})
    factions = [match.traits(seat)["faction"] for seat in range(4)]
    assert factions == ["Mars", "Titans", "The Sorority", "Almericians"]
    assert (match.view(0).scores(), match.places()) == ([12, 8, 10, 4], [1, 4, 2, 3])


@pytest.mark.parametrize("path", FORMAT_1, ids=lambda path: path.stem)
def test_a_format_1_save_migrates_to_the_same_game_and_log_without_its_sentences(path):
    match, then = saves.load(path).match, json.loads(path.read_bytes())
    written = json.loads(saves.encode(match))
    assert (then["format"], written["format"], written["custom"]) == (1, 2, [])
    for field in ("game", "seed", "practice", "map", "history"):
        assert written[field] == then[field]
    assert written["boundary"].keys() == {"position", "rolls"}
    assert "logs" not in written
    again = reopened(match)
    assert saves.digest(again) == saves.digest(match)
    assert all(log_lines(again, seat) == log_lines(match, seat) for seat in readers(match))


def test_log_lines_from_before_a_format_1_start_are_carried_over():
    then = json.loads(MIDGAME.read_bytes())
    match = saves.decode(edited(MIDGAME.read_bytes(), start=then["boundary"], history=[])).match
    again = reopened(reopened(played(match, 4)))
    logs = [again.journal.log(seat) for seat in readers(again)]
    for log, old, length in zip(logs, then["logs"], then["boundary"]["lines"], strict=True):
        assert 0 < length < len(log)
        assert [line.text for line in log[:length]] == [text for _, text in old[:length]]


@pytest.mark.parametrize(
    ("seat", "note", "first"),
    [(0, "hand hard", HUMAN), (1, "hand hard", "easy"), (1, "hand human", "easy")],
)
def test_format_1_infers_who_first_had_a_seat_that_changed_hands(seat, note, first):
    save = json.loads(MIDGAME.read_bytes())
    save["seats"][seat]["player"] = note.split()[1]
    match = saves.decode(edited(json.dumps(save), history=[*save["history"], f"{seat}! {note}"]))
    assert reopened(match.match).first_players[seat] == first


def test_a_format_2_save_opens():
    match, from_position = saves.load(FIXTURES / "helios-format-2.json")
    assert (from_position, match.hinted, match.name) == (False, True, "Format 2")
    assert [seat.player for seat in match.seats] == [HUMAN, "hard", "hard"]
    assert match.first_players == [HUMAN, "normal", "easy"]
    assert (len(match.history), match.scores()) == (87, [2, 2, 0])
    assert log_lines(match, 2)[-4] == (2, "You stacked Deploy face down.")


# Other versions


def test_a_newer_format_is_refused_by_its_number_whatever_else_has_changed():
    newer = json.dumps({"kind": "starboard-save", "format": 3, "seats": "anything"}).encode()
    with pytest.raises(BadInputError, match=r"save format 3, .* reads format 2\. .* newer version"):
        saves.decode(newer)


def test_a_history_that_still_plays_under_new_rules_is_kept():
    opened = saves.decode(edited(MIDGAME.read_bytes(), revision=0))
    assert not opened.from_position
    assert_same(opened.match, saves.load(MIDGAME).match)


@every_game
def test_an_unplayable_history_resumes_from_its_position(game):
    match = played(new_match(game), 20)
    boundary = match.checkpoint()
    resumed, from_position = saves.decode(outdated(saves.encode(match)))
    assert from_position
    assert resumed.checkpoint() == boundary
    assert "no move to take back" in resumed.undo_refusal(resumed.actor)


@every_game
def test_a_resumed_game_draws_and_rolls_as_it_would_have(game):
    match = played(new_match(game), 12)
    boundary = match.checkpoint()
    while match.checkpoint() == boundary:
        played(match, 1)
    resumed = saves.decode(outdated(saves.encode(match))).match
    log = log_lines(played(resumed), 0)
    assert log
    assert log == log_lines(played(match), 0)[-len(log) :]


@every_game
def test_a_resumed_game_can_be_saved_opened_and_outdated_again(game):
    match = played(new_match(game), 8)
    for _ in range(2):
        boundary = match.checkpoint()
        match = saves.decode(outdated(saves.encode(match))).match
        assert match.checkpoint() == boundary
        assert_same(reopened(match), match)
        assert_same(reopened(played(match, 6)), match)


def test_a_history_that_now_leads_elsewhere_gives_way_to_the_position():
    save = json.loads(MIDGAME.read_bytes())
    save["boundary"]["position"]["players"][0]["technology"] = 9
    match, from_position = saves.decode(edited(json.dumps(save), revision=0))
    assert from_position
    assert match.view(0).state.players[0].technology == 9


def test_a_finished_game_keeps_its_result_under_new_rules():
    original, resumed = (
        saves.load(FINISHED).match,
        saves.decode(outdated(FINISHED.read_bytes())).match,
    )
    assert (resumed.actor, resumed.places()) == (OVER, original.places())
    # The log stays in the words of its day, which a replay of the history need not use.
    stored = json.loads(FINISHED.read_bytes())["logs"]
    kept = [log_texts(resumed, seat) for seat in readers(resumed)]
    assert sorted(kept) == sorted([text for _, text in log] for log in stored)
    for reader in readers(original):
        seats = [[seat for seat, _ in log_lines(match, reader)] for match in (resumed, original)]
        assert seats[0] == seats[1]


def test_an_outdated_game_that_never_reached_a_turn_begins_again():
    match = played(new_match(GAMES["helios"], factions="chosen"), 1)
    resumed = saves.decode(outdated(saves.encode(match))).match
    assert_same(resumed, new_match(GAMES["helios"], factions="chosen"))


# Damage

SOUND = json.loads(MIDGAME.read_bytes())
SEAT, CELLS, HISTORY = SOUND["seats"][0], SOUND["map"], SOUND["history"]
DAMAGE = {
    "is empty": b" \n",
    "damaged: Input data was truncated": MIDGAME.read_bytes()[:2000],
    "not UTF-8 text": MIDGAME.read_bytes().replace("ë".encode(), b"\xeb"),
    "not a Starboard save": b'{"name": "a package"}',
    "not a Starboard save.": b"[1, 2]",
    "is not a Starboard save": b'{"kind": 7, "format": "json"}',
    "no format number": {"format": 0},
    "no game called 'chess'": {"game": "chess"},
    "$.seed": {"seed": "one"},
    "3 to 5 players, not 1": {"seats": [SEAT]},
    "not 'wizard'": {"seats": [SEAT | {"player": "wizard"}] * 3},
    "who has resigned": {"history": [*HISTORY, "0! resign"]},
    "no option 'speed'": {"options": {"speed": 2}},
    "map is missing": {"map": None},
    "map is damaged. The board needs exactly one wormhole": {"map": []},
    "a hex twice": {"map": [*CELLS, CELLS[0] | {"tile": {"terrain": "asteroids"}}]},
    "Step 1 of its history, 'pass'": {"history": ["pass"]},
    "does not begin with a seat": {"history": ["chance! initiative 0"]},
    "out of turn": {"history": ["0: pass"]},
    "not a legal action": {"history": ["chance: initiative 7"]},
    "no such note": {"history": ["0! sulk"]},
    "does not lead to its position": {"history": HISTORY[:30]},
    "a log for each seat": {"logs": []},
    "position is impossible": {
        "start": SOUND["boundary"] | {"position": SOUND["boundary"]["position"] | {"round": 9}}
    },
}


@pytest.mark.parametrize("complaint", DAMAGE)
def test_a_damaged_save_gets_one_clear_line_and_is_left_alone(tmp_path, complaint):
    damage, path = DAMAGE[complaint], tmp_path / "game.json"
    data = damage if isinstance(damage, bytes) else json.dumps(SOUND | damage).encode()
    path.write_bytes(data)
    with pytest.raises(BadInputError) as refusal:
        saves.load(path)
    (message,) = str(refusal.value).splitlines()
    assert message.startswith(f"{path}: ")
    assert complaint in message
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, data)]


@settings(max_examples=150)
@given(
    damaged_bytes(MIDGAME.read_bytes())
    | damaged_json(SOUND)
    | damaged_json(json.loads((FIXTURES / "helios-format-2.json").read_bytes()))
    | damaged_json(json.loads(outdated(MIDGAME.read_bytes())), within="boundary")
)
def test_a_mutated_save_is_refused_in_a_line_or_else_plays_on(data):
    try:
        match = saves.decode(data).match
    except BadInputError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert saves.digest(reopened(played(match, 3))) == saves.digest(match)


# Names


def match_with(name):
    seats = [Seat(name, HUMAN), Seat("Bo", HUMAN)]
    return played(Match(TOY, set_up(TOY, 2, {}), seats, seed=1), 2)


@pytest.mark.parametrize(
    "name",
    [
        '"Ann" O\'Hara',
        "{0} {name} %s",
        "../../x\\y",
        "Жанна",
        "山田太郎",
        "علی\u200cرضا",
        "👩\u200d🚀",
    ],
)
def test_a_name_stays_text(name):
    match = reopened(match_with(name))
    assert match.names[0] == name
    assert log_texts(match)[0].startswith(f"{name} had bid ")


@given(st.text(st.characters() | st.sampled_from(" \n\x00\ud800"), max_size=30))
def test_a_tidied_name_is_one_short_line_that_a_save_keeps(typed):
    name = tidy_name(typed)
    assert len(name) <= LONGEST_NAME
    assert name.splitlines() == ([name] if name else [])
    assert reopened(match_with(name)).names[0] == (name or "Player 1")


def test_an_accent_typed_apart_from_its_letter_gives_the_same_name():
    assert tidy_name("Zoe\u0308") == "Zoë"


def test_a_name_cut_at_a_space_does_not_end_with_it():
    assert tidy_name("Nineteen characters and more") == "Nineteen characters"
