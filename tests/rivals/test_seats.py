from pathlib import Path
from random import Random

from engine.content.setups import set_up
from engine.match import saves
from engine.match.match import Match
from engine.match.seats import (
    HUMAN,
    Seat,
    colours_of,
    portraits_of,
    rival_seat,
    seat_players,
    with_rivals,
)
from engine.rivals.cast import PORTRAITS, rivals
from rules import GAMES


def test_plain_bots_keep_their_names_and_have_no_style():
    seats = seat_players(["normal"] * 6)
    assert [s.name for s in seats] == ["Altair", "Vega", "Rigel", "Mira", "Deneb", "Spica"]
    assert [s.style for s in seats] == [None] * 6
    assert portraits_of(seats) == [s.name.lower() for s in seats]


def test_only_the_bots_of_the_four_levels_become_rivals():
    seats = with_rivals(seat_players([HUMAN, "hard", "linear", "easy"]))
    assert [s.portrait for s in seats] == ["", "vega", "", "mira"]
    assert seats[1] == rival_seat("vega", "hard")
    assert seats[1].style == rivals()["vega"].style


def test_drawn_rivals_share_no_name_or_face_with_anyone_at_the_table():
    given = [Seat("Mira", HUMAN), rival_seat("pollux", "easy"), *seat_players(["normal"] * 4)]
    tables = [with_rivals(given, Random(seed)) for seed in range(30)]
    for seats in tables:
        assert seats[:2] == given[:2]
        assert len({s.name for s in seats}) == len({*portraits_of(seats)}) == 6
    assert len({s.portrait for seats in tables for s in seats[2:]}) == 6
    assert with_rivals(given, Random(3)) == tables[3]


def test_a_person_in_a_rivals_seat_has_no_style():
    assert Seat("Vega", HUMAN, portrait="vega").rival is None


def test_people_without_a_known_portrait_get_one_that_nobody_chose():
    seats = [Seat("A", HUMAN, portrait="gone"), Seat("B", HUMAN, portrait=PORTRAITS[0])]
    assert portraits_of(seats) == [PORTRAITS[1], PORTRAITS[0]]


def test_colours_never_clash_and_move_as_few_seats_as_they_can():
    def colours(*wishes):
        return colours_of([Seat("A", HUMAN, colour=wish) for wish in wishes])

    assert colours(None, None) == colours(-1, 99) == [0, 1, 2, 3, 4, 5]
    assert colours(2, None, None) == [2, 1, 0, 3, 4, 5]
    assert colours(5, 5) == [5, 1, 2, 3, 4, 0]


def test_a_save_keeps_rivals_portraits_and_colours():
    game = GAMES["hexalt"]
    seats = [Seat("Ann", HUMAN, portrait="medic", colour=4), rival_seat("pollux", "easy")]
    match = Match(game, set_up(game, 2, {}), seats, seed=1)
    assert saves.decode(saves.encode(match)).match.seats == seats


def test_the_bots_of_an_old_save_get_faces_and_play_as_before():
    seats = saves.load(Path(__file__).parents[1] / "fixtures/helios-midgame.json").match.seats
    bots = [n for n, seat in enumerate(seats) if not seat.is_person]
    assert bots
    for n in bots:
        assert (portraits_of(seats)[n], seats[n].style) == (seats[n].name.lower(), None)
