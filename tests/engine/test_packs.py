"""Card packs, on a toy game: reading, complaints, saves and `check`."""

import json
import pickle
from dataclasses import dataclass, replace
from enum import Enum, IntEnum
from typing import ClassVar, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

import main
from engine.content import typed
from engine.content.setups import set_up
from engine.match import saves
from engine.match.match import Match
from engine.match.seats import seat_players
from rules import GAMES
from rules.core.errors import BadInputError
from rules.core.game import Packs
from tests.conformance.toy import TOY
from tests.engine.matches import new_match, played


class Suit(Enum):
    SPICE = "spice"
    SILK = "raw silk"


class Rank(IntEnum):
    LOW = 1
    HIGH = 2


@dataclass(frozen=True, slots=True)
class Gain:
    kind: ClassVar[str] = "gain"
    coins: int | Literal["all"] = 1


@dataclass(frozen=True, slots=True)
class Twice:
    kind: ClassVar[str] = "twice"
    effect: "Gain | Twice"


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    suit: Suit | None
    effects: tuple[Gain | Twice, ...] = ()
    rank: Rank = Rank.LOW
    size: tuple[int, float] = (1, 1.0)
    rare: bool = False


@dataclass(frozen=True, slots=True)
class Pack:
    cards: tuple[Card, ...]


TEXT = f"""format = 1
game = "{TOY.key}"

[[cards]]
name = "Café"
suit = "raw silk"
rank = "high"
size = [2, 3]
effects = [{{ kind = "gain" }}, {{ kind = "twice", effect = {{ kind = "gain", coins = "all" }} }}]

[[cards]]
name = "Dune"
"""
PACK = Pack(
    (Card("Café", Suit.SILK, (Gain(), Twice(Gain("all"))), Rank.HIGH, (2, 3.0)), Card("Dune", None))
)


def check(pack):
    if len({card.name for card in pack.cards}) < len(pack.cards):
        raise BadInputError("Two cards share a name.")


@pytest.fixture
def game(tmp_path, monkeypatch):
    shipped = tmp_path / "shipped.toml"
    shipped.write_text(TEXT, encoding="utf-8")
    game = replace(TOY, packs=Packs(shipped, Pack, check))
    monkeypatch.setitem(GAMES, game.key, game)
    return game


@pytest.fixture
def write(tmp_path):
    def write(text, encoding="utf-8", name="mine.toml"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


def test_the_shipped_pack_arrives_in_the_setup_as_frozen_data(game):
    cards = set_up(game, 3, {}).cards
    assert cards == PACK
    assert hash(pickle.loads(pickle.dumps(cards))) == hash(PACK)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("rank =", "rnak =", "In cards 1 (Café): there is no field 'rnak'. Did you mean 'rank'?"),
        ('name = "Dune"', "", "In cards 2: the field 'name' is missing."),
        ('"twice"', '"twise"', "effects 2: there is no kind 'twise'. Did you mean 'twice'?"),
        ('kind = "twice", ', "", "effects 2: it has no kind. Use gain or twice."),
        ('"all"', "true", "effect, coins: it should be a whole number or 'all', not true."),
        ('"all"', '"3"', "coins: it should be a whole number or 'all', not '3'."),
        ('"raw silk"', '"silk"', "suit: there is no choice 'silk'. Did you mean 'raw silk'?"),
        ('"high"', "2", "rank: it should be 'low' or 'high', not 2."),
        ("[2, 3]", "[2]", "size: it should list 2 values, not 1."),
        ("[2, 3]", "[2.5, 3]", "size 1: it should be a whole number, not 2.5."),
        ("[2, 3]", "2", "size: it should be a list in [ ], not 2."),
        ('"Dune"', "1979-05-27", "name: it should be text in quotes, not 1979-05-27."),
        ('"Dune"', '"Café"', "Two cards share a name."),
        ('"Dune"', "Dune", "not valid TOML: Invalid value (at line 12, column 8)."),
        ("format = 1", "", "begins with the line `format = 1`."),
        ("format = 1", "format = 2", "pack format 2"),
        (f'game = "{TOY.key}"', "", f'`game = "{TOY.key}"`'),
        (f'"{TOY.key}"', '"helios"', "No game called 'helios' takes cards."),
    ],
)
def test_a_complaint_names_the_file_the_card_and_the_field(game, write, old, new, complaint):
    path = write(TEXT.replace(old, new))
    with pytest.raises(BadInputError) as caught:
        set_up(game, 3, {}, cards_file=path)
    assert str(caught.value).startswith(f"{path}: ")
    assert complaint in str(caught.value)


def test_a_pack_for_another_game_is_refused(game):
    with pytest.raises(BadInputError, match="not for Other"):
        set_up(replace(game, key="other", title="Other"), 3, {}, cards_file=game.packs.shipped)


def test_the_digest_follows_the_meaning_and_not_the_bytes(game, write, capsys):
    def digest(*file):
        assert main.main(["check", str(write(*file)), "--json"]) == 0
        facts = json.loads(capsys.readouterr().out)
        assert (facts["kind"], facts["game"]) == ("cards", game.key)
        return facts["digest"]

    assert {
        digest(TEXT.replace("\n", "\r\n"), "utf-8-sig"),
        digest(TEXT, "utf-16", "renamed.txt"),
        digest(TEXT + "rare = false # the default\n"),
        digest(TEXT.replace('"twice"', '"Twice"')),
        digest(TEXT.replace("é", "e\N{COMBINING ACUTE ACCENT}").replace(" ", "\xa0")),
    } == {digest(TEXT)}
    assert digest(TEXT + "rare = true\n") != digest(TEXT)


def test_a_save_holds_its_pack_and_needs_no_other_file(game, write):
    path = write(TEXT.replace("Dune", "Oasis"))
    setup = set_up(game, 3, {}, cards_file=path)
    match = played(Match(game, setup, seat_players(["human"] * 3), 1), 4)
    path.unlink()
    opened = saves.decode(saves.encode(match)).match
    assert opened.setup.cards.cards[1].name == "Oasis"
    assert saves.digest(opened) == saves.digest(match) != saves.digest(played(new_match(game), 4))


def test_a_save_with_a_damaged_pack_is_refused(game):
    save = json.loads(saves.encode(new_match(game)))
    save["cards"]["cards"][1]["rare"] = 7
    with pytest.raises(BadInputError, match=r"card pack is damaged. In cards 2 \(Dune\), rare"):
        saves.decode(json.dumps(save).encode())
    del save["cards"]
    with pytest.raises(BadInputError, match="card pack is missing"):
        saves.decode(json.dumps(save).encode())


def test_a_game_with_no_pack_saves_none():
    assert "cards" not in json.loads(saves.encode(new_match(GAMES["helios"])))


WORDS = st.sampled_from(["name", "suit", "effects", "effect", "kind", "gain", "twice", "coins"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=3),
)


@given(st.dictionaries(WORDS, JUNK, max_size=2))
def test_any_data_is_refused_or_survives_a_round_trip(fields):
    try:
        card = typed.read(Card, {"name": "Junk", **fields})
    except BadInputError as error:
        assert any(key in str(error) for key in fields)
    else:
        assert typed.read(Card, typed.plain(card)) == card
