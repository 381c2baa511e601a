"""Packs, maps, positions and saves: a user's own work, and a damaged one says why."""

import json
import re
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import main
from engine.ai.levels import Budget, choose
from engine.arena.games import play_to_end
from engine.content.setups import set_up
from engine.match import saves
from engine.match.match import Match
from engine.match.seats import seat_players
from rules.core.contract import OVER
from rules.core.errors import BadInputError
from rules.red_planet.actions import SKIP
from rules.red_planet.board import build_board
from rules.red_planet.position import Position
from tests.conformance.probes.red_planet import conserved
from tests.engine.matches import played
from tests.engine.mutations import damaged_json
from tests.red_planet.kit import BOXED_SETUP, PAD, RED_PLANET, SETUP, Game, arrange, seat, zone

PACK = RED_PLANET.packs.shipped
BOXED = {"edition": "boxed"}
BOXED_PACK = RED_PLANET.packs.picked(BOXED)
MAP = RED_PLANET.maps.shipped(3)
FIXTURE = Path(__file__).parents[1] / "fixtures" / "red-planet-midgame.json"
BOXED_FIXTURE = FIXTURE.with_name("red-planet-boxed.json")
OLD_PACK = FIXTURE.with_name("red-planet-pack.toml")


@pytest.fixture
def edit(tmp_path):
    """A copy of a shipped file, with some of its text replaced."""
    shutil.copytree(MAP.parent, tmp_path, dirs_exist_ok=True)
    shutil.copy(PACK, tmp_path)
    shutil.copy(BOXED_PACK, tmp_path)

    def edit(name, old, new, count=1):
        text = (tmp_path / name).read_text(encoding="utf-8")
        assert old in text
        (tmp_path / name).write_text(text.replace(old, new, count), encoding="utf-8")
        return tmp_path / name

    return edit


@pytest.mark.parametrize(("path", "kind"), [(PACK, "cards"), (MAP, "map"), (FIXTURE, "save")])
def test_check_knows_the_shipped_files(capsys, path, kind):
    assert main.main(["check", str(path), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["kind"], facts["game"]) == (kind, "red-planet")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('  "Hellas",\n', "", "Mars has 9 zones, not 8"),
        ('  "Hellas",\n', '  "Phobos",\n', "Phobos is always there"),
        ('zone = "Hellas"', 'zone = "Helas"', "ships 5: there is no zone 'Helas'. Did you mean"),
        ("[2, 2, 3,", "[1, 2, 3,", "ships 11, seats: it should be from 2 to 5, not 1"),
        ('["Phobos"]', '["Deimos"]', "mission Lord of Phobos, count: there is no zone 'Deimos'"),
        ('["Phobos"]', '["Phobos", "Phobos"]', "the name 'Phobos' is used twice"),
        ('"Dynamite"', '"grand tour"', "the name 'grand tour' is used twice"),
        ('"Dynamite"', '""', "In actions 3: the name is empty"),
        ('"Dynamite"', '"Dynamite "', "a stray space"),
        ('"Dynamite"', '"A Very Large Stick of Dynamite"', "over 20 characters"),
        ("Have 5 celerium", "Have" + " very" * 30, "Celerium Cartel, text: it is over 110"),
        ("need = 8", "need = 0", "Grand Tour, need: it should be from 1 to 30, not 0"),
        ("need = 8", 'need = "all"', "missions 5 (Grand Tour), need: there is no choice 'all'"),
        ("need = 8", 'need = "8"', "need: it should be a whole number or 'most', not '8'"),
        ("points = 9", "points = -9", "Full Assay, points"),
        ("each = 2", "each = 0", "Southern Railway, count, each"),
        ("limit = 5", "limit = 0", "Martian Ruins, limit"),
        ('"ice", times = 2', '"ice", times = 99', "Buried Glacier, times"),
        ('effects = [{ kind = "shoot" }]', "", "Sandworm: it needs either effects or a count"),
        ('[{ kind = "swap" }]', "[]", "Masquerade, effects: it needs at least one"),
        ('[{ kind = "swap" }]', '[{ kind = "recall" }]', "only a character can recall"),
        ('"Pilot"', '"Pilto"', "there is no character 'Pilto'. Did you mean 'Pilot'?"),
        ('"Pilot"', '"soldier"', "In characters: the name 'soldier' is used twice"),
        ('[{ kind = "recruit" }]', "[]", "character Recruiter, effects: it needs at least one"),
        ('"move", times = 3', '"move", times = 7', "character Explorer, times"),
        ('"sabotage"', '"sabbotage"', "(Saboteur), effects 1: there is no kind 'sabbotage'. Did"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_cause(edit, old, new, complaint):
    path = edit(PACK.name, old, new)
    with pytest.raises(BadInputError) as caught:
        set_up(RED_PLANET, 3, {}, cards_file=path)
    assert str(caught.value).startswith(str(path))
    assert complaint in str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("tokens = 3", "tokens = 99", "Mother Lode, tokens: it should be from -30 to 30"),
        ("points = -4", "points = -99", "Worm Nest, points"),
        ('"fewest"', '"least"', "(Shy Martians), effect, who: there is no choice 'least'"),
        ('"Lost City"', '"Dynamite"', "the name 'Dynamite' is used twice"),
        (', { kind = "recall" }', "", "no character with a recall, so it is for the standard"),
    ],
)
def test_a_faulty_boxed_pack_is_refused_with_its_cause(edit, old, new, complaint):
    with pytest.raises(BadInputError, match=re.escape(complaint)):
        set_up(RED_PLANET, 3, BOXED, cards_file=edit(BOXED_PACK.name, old, new))


def test_a_pack_lists_all_nine_characters_or_none(edit):
    pilot = PACK.read_text(encoding="utf-8").split("\n\n[[missions]]")[0].rpartition("\n\n")[2]
    with pytest.raises(BadInputError, match="list all nine, or none"):
        set_up(RED_PLANET, 3, {}, cards_file=edit(PACK.name, pilot, ""))


def test_a_character_does_what_its_pack_says(edit):
    path = edit(PACK.name, '[{ kind = "sabotage" }]', '[{ kind = "gain", resource = "ice" }]')
    setup, position = arrange()
    setup = replace(setup, cards=set_up(RED_PLANET, 3, {}, cards_file=path).cards)
    game = Game(RED_PLANET.restore(setup, position)).choose("Saboteur", "Pilot", "Pilot")
    assert (game.player(0).tokens, game.actor) == ((1, 0, 0), 1)


def test_the_boxed_pack_is_refused_in_the_standard_edition():
    with pytest.raises(BadInputError, match="it is for the boxed edition"):
        set_up(RED_PLANET, 3, {}, cards_file=BOXED_PACK)


@pytest.mark.parametrize("shipped", [SETUP, BOXED_SETUP], ids=["standard", "boxed"])
def test_a_pack_without_characters_is_played_with_those_of_the_edition(shipped):
    setup = set_up(RED_PLANET, 2, shipped.options, cards_file=OLD_PACK)
    assert setup.cards.characters == shipped.cards.characters
    match = Match(RED_PLANET, setup, seat_players(["easy", "normal"]), 1)
    opened = saves.decode(saves.encode(play_to_end(match, Budget(work=1)))).match
    assert (opened.actor, opened.setup) == (OVER, setup)


@pytest.mark.parametrize(
    ("path", "digest"), [(OLD_PACK, "799cf2706819df69"), (FIXTURE, "31f79a3423cb8567")]
)
def test_a_file_from_before_the_editions_keeps_its_digest(capsys, path, digest):
    assert main.main(["check", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["digest"].startswith(digest)


def test_discoveries_on_zones_also_work_with_the_standard_characters(tmp_path):
    boxed = BOXED_PACK.read_text(encoding="utf-8")
    on_zones = boxed[boxed.index("[[zone_discoveries]]") : boxed.index("[[actions]]")]
    (path := tmp_path / "mixed.toml").write_text(PACK.read_text("utf-8") + on_zones, "utf-8")
    _, position = arrange(zones="Hellas R ice", round=10)
    game = Game(RED_PLANET.restore(set_up(RED_PLANET, 3, {}, cards_file=path), position))
    game.choose("Scientist", "Pilot", "Pilot").do("skip", "research")
    game.do("draw Lost City", "draw Worm Nest")
    best = choose(RED_PLANET.strategy, "normal", game.state.view(0), 0, Budget(work=1))
    assert game.state.notation(best) == "keep Lost City"
    game.do("keep Lost City", "place Hellas").idle_until(lambda state: False)
    assert game.player(0).bonus == 6


def test_a_small_pack_serves_as_many_players_as_it_has_missions_for(tmp_path):
    text = PACK.read_text(encoding="utf-8")
    missions = text.split("[[missions]]")
    head = (
        text[: text.index("ships = [")] + 'ships = [{ zone = "Hellas", seats = [2,2,2,5,5,5] }]\n'
    )
    (path := tmp_path / "small.toml").write_text("[[missions]]".join([head, *missions[1:7]]))
    with pytest.raises(BadInputError, match="4 players are dealt 8 missions, and there are 6"):
        set_up(RED_PLANET, 4, {}, cards_file=path)
    setup = set_up(RED_PLANET, 3, {}, cards_file=path)
    match = Match(RED_PLANET, setup, seat_players(["easy", "normal", "random"]), 1)
    assert play_to_end(match, Budget(work=1)).view(0).round == 10


def test_events_that_each_draw_more_events_end_with_the_deck(tmp_path):
    card = (
        '[[discoveries]]\nname = "Loop {}"\ntext = "Again."\neffects = [{{ kind = "research" }}]\n'
    )
    missions = PACK.read_text(encoding="utf-8").partition("[[discoveries]]")[0]
    (path := tmp_path / "loop.toml").write_text(
        missions + "".join(map(card.format, range(150))), encoding="utf-8"
    )
    setup = set_up(RED_PLANET, 3, {}, cards_file=path)
    match, rng = Match(RED_PLANET, setup, seat_players(["human"] * 3), seed=1), Random(1)
    while match.actor != OVER:
        assert len(match.history) < 2_000
        actions = match.view(match.actor).actions()
        match.play(match.actor, rng.choice([a for a in actions if a != SKIP] or actions))
    assert sum("keep Loop" in str(entry) for entry in match.history) > 20


def test_a_zone_may_be_renamed_in_the_map_and_the_pack_together(edit, tmp_path):
    edit("tiles.tsx", "Hellas", "Olympus Mons")
    with pytest.raises(BadInputError, match="cards name Hellas, where the map has Olympus Mons"):
        set_up(RED_PLANET, 3, {}, tmp_path / MAP.name)
    pack = edit(PACK.name, "Hellas", "Olympus Mons", -1)
    setup = set_up(RED_PLANET, 3, {}, tmp_path / MAP.name, pack)
    match = played(Match(RED_PLANET, setup, seat_players(["human"] * 3), 1))
    opened = saves.decode(saves.encode(match)).match
    assert (opened.actor, opened.view(0).state.board.zones[4]) == (OVER, "Olympus Mons")


def test_borders_are_read_from_the_map(edit, tmp_path):
    edit("tiles.tsx", "Hellas", "Somewhere")
    edit("tiles.tsx", "Mare Serpentis", "HELLAS")
    edit("tiles.tsx", "Somewhere", "Mare Serpentis")
    board = build_board(set_up(RED_PLANET, 3, {}, tmp_path / MAP.name).map, SETUP.cards)
    assert zone("Vastitas Borealis") in board.neighbours[zone("Hellas")]
    assert zone("Tritonis Sinus") not in board.neighbours[zone("Hellas")]


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("tiles.tsx", "Hellas", "Ausonia", "needs 9 named zones, and has 8"),
        ("tiles.tsx", "Hellas", "Phobos", "Phobos touches nothing"),
        (MAP.name, "9,9,9,9,1", "5,9,9,9,1", "Hellas is in more than one piece"),
    ],
)
def test_a_faulty_map_is_refused_with_its_cause(edit, tmp_path, name, old, new, complaint):
    edit(name, old, new)
    with pytest.raises(BadInputError, match=complaint):
        set_up(RED_PLANET, 3, {}, tmp_path / MAP.name)


@pytest.mark.parametrize(
    ("texts", "details", "complaint"),
    [
        ((PAD,), {"round": 11}, "round is not 1 to 10"),
        ((PAD,), {"first": 3}, "first player has no seat"),
        ((PAD,), {"red": seat(spent=["Pilot"])}, "spent characters do not fit"),
        ((PAD,), {"red": seat(ice=-1)}, "a negative count"),
        ((PAD, "Hellas RR"), {"red": seat(lost=21)}, "more than 22 astronauts"),
        ((PAD,), {"red": seat("Dynamite"), "blue": seat("Dynamite")}, "in two places"),
        ((PAD,), {"red": seat("Fallen Star")}, "resolves at once"),
        ((PAD,), {"red": seat(played=["Joker"])}, "no event called 'Joker'"),
        (("Hellas 2 RR, Ausonia 4, Phobos 4",), {}, "full ship"),
        (("Hellas 4, Hellas 4, Phobos 4",), {}, "a ship that the pack does not"),
        (("Hellas 4 W, Ausonia 4, Phobos 4",), {}, "belongs to no seat"),
        ((PAD, "Hellas ice +1"), {"round": 6}, "tokens are miscounted"),
        ((PAD, "Hellas ice +2"), {"round": 6, "boxed": True}, "tokens are miscounted"),
        ((PAD, "Hellas R"), {"boxed": True}, "an occupied zone is face down"),
        ((PAD, "Phobos (Lost City: R)"), {"boxed": True}, "Lost City cannot lie on Phobos"),
        ((PAD, "Hellas (Dynamite: R)"), {"boxed": True}, "Dynamite cannot lie on Hellas"),
        ((PAD, "Hellas (Lost City: )"), {"boxed": True}, "seen by no seat"),
        ((PAD,), {"boxed": True, "round": 2, "red": seat(spent=["Recruiter"])}, "do not fit"),
        (("unknown 4 R, Ausonia 4, Phobos 4",), {"boxed": True}, "a crew has no destination"),
    ],
)
def test_an_impossible_position_is_refused(texts, details, complaint):
    with pytest.raises(BadInputError, match=complaint):
        RED_PLANET.restore(*arrange(*texts, **details))


@settings(max_examples=100)
@given(st.data())
def test_a_damaged_position_is_refused_or_can_be_played_out(data):
    save = json.loads(data.draw(st.sampled_from([FIXTURE, BOXED_FIXTURE])).read_bytes())
    text = data.draw(damaged_json(save["boundary"]["position"]))
    try:
        position = msgspec.json.decode(text, type=Position)
        state = RED_PLANET.restore(
            set_up(RED_PLANET, len(save["seats"]), save["options"]), position
        )
    except (BadInputError, msgspec.ValidationError):
        return
    assert Game(state).idle_until(lambda state: False).actor == OVER


def test_a_format_1_save_still_opens_where_it_was_left():
    match, from_position = saves.load(FIXTURE)
    state = match.view(0).sample(Random(0))
    conserved(state)
    assert (from_position, state.round, state.phase) == (False, 7, "countdown")
    assert played(match).actor == OVER


def test_a_boxed_save_for_two_opens_where_it_was_left():
    match, from_position = saves.load(BOXED_FIXTURE)
    state = match.view(0).sample(Random(0))
    conserved(state)
    assert (from_position, state.round, any(state.stock), any(state.discoveries)) == (
        False,
        7,
        True,
        True,
    )
    assert played(match).actor == OVER


def test_a_save_from_other_rules_resumes_at_the_start_of_its_round():
    save = json.loads(FIXTURE.read_bytes())
    save |= {"revision": 0, "history": ["0: warp"]}
    match, from_position = saves.decode(json.dumps(save).encode())
    assert (from_position, match.view(0).round, match.view(0).state.phase) == (True, 7, "choosing")
