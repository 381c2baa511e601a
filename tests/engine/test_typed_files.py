"""Files as people type them are read like clean ones, or refused with the cause and the line."""

import re
import shutil

import pytest

from engine import settings
from engine.content.kinds import Kind, kind_of
from engine.content.library import Library
from engine.content.packs import load_pack
from engine.match import saves
from rules import GAMES
from rules.core.errors import BadInputError
from tests.engine.matches import new_match
from tests.engine.tmx import load_map

HEXX, HELIOS, MARS = GAMES["planet-hexx"], GAMES["helios"], GAMES["red-planet"]
BOARD = HELIOS.maps.shipped(3)
CARD = """
[[cards]]
name = "Miser’s Rock – II"
type = "planet"
picture = "relay-satellite"
wit = "A “bright” idea, they said."  # Not “final” – yet.
copies = 2
cubes = 3
abilities = [{ on = "collect", effects = [{ kind = "actions", change = -1 }] }]
"""
PACK = HEXX.packs.shipped.read_text("utf-8") + CARD
LAST_LINE = PACK.count("\n")
PERSIAN = "سیاره\N{ZERO WIDTH NON-JOINER}ها"


@pytest.fixture
def write(tmp_path):
    def write(text, name="pack.toml", encoding="utf-8"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return write


@pytest.fixture
def board(write):
    """Load the standard board after editing its tileset."""

    def load(pattern, replacement, encoding="utf-8", name="tiles.tsx"):
        texts = {n: BOARD.with_name(n).read_text("utf-8") for n in (BOARD.name, "tiles.tsx")}
        texts[name], count = re.subn(pattern, replacement, texts[name])
        assert count
        path, _ = (write(text, n, encoding) for n, text in texts.items())
        return load_map(HELIOS.maps, path)

    return load


@pytest.mark.parametrize("quotes", ["“”", "„“", "””", "‘’", '“"'])
def test_curly_quotes_around_text_are_read_as_straight_ones(write, quotes):
    opening, closing = quotes
    typed = re.sub(
        r'(?s)("""|")(.*?)\1', lambda m: opening * len(m[1]) + m[2] + closing * len(m[1]), PACK
    )
    assert load_pack(write(typed)) == load_pack(write(PACK))


@pytest.mark.parametrize("dash", "–—−")
def test_a_dash_is_read_as_a_minus_and_text_keeps_its_typography(write, dash):
    _, pack = load_pack(write(PACK.replace("change = -1", f"change = {dash}1")))
    assert pack == load_pack(write(PACK))[1]
    card = pack.cards[-1]
    assert (card.name, card.wit) == ("Miser’s Rock – II", "A “bright” idea, they said.")


@pytest.mark.parametrize("name", ['"Rock”', "“Rock", "“The “big”, bad one”", "«Rock»"])
def test_curly_quotes_that_are_ambiguous_are_named_with_their_line(write, name):
    with pytest.raises(BadInputError, match=rf"line {LAST_LINE - 6},.* curly quotes"):
        load_pack(write(PACK.replace('"Miser’s Rock – II"', name)))


def test_a_story_closed_with_curly_quotes_is_named_with_its_line(write):
    line = PACK[: PACK.index('."""')].count("\n") + 1
    with pytest.raises(BadInputError, match=f"Line {line} has curly quotes"):
        load_pack(write(PACK.replace('."""', ".”””", 1)))


def test_ansi_text_is_refused_with_its_line(write):
    with pytest.raises(BadInputError, match=r"line 3 .* ANSI\. Save it again with UTF-8"):
        load_pack(write(CARD, encoding="cp1252"))


@pytest.mark.parametrize("read", [load_pack, kind_of, saves.load])
def test_rich_text_is_refused_by_name(write, read):
    with pytest.raises(BadInputError, match=r"rich text \(RTF\).* Make Plain Text"):
        read(write("{\\rtf1\\ansi\n" + PACK.replace("\n", "\\\n") + "}"))


def test_a_name_may_have_a_joiner_but_not_only_a_joiner(write):
    mars = MARS.packs.shipped.read_text("utf-8")
    for text, name in (PACK, "Miser’s Rock – II"), (mars, re.findall('name = "(.*?)"', mars)[-1]):
        assert ascii(PERSIAN) in ascii(load_pack(write(text.replace(name, PERSIAN)))[1])
        with pytest.raises(BadInputError, match="name"):
            load_pack(write(text.replace(name, "\N{ZERO WIDTH NON-JOINER}")))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_every_kind_of_file_opens_in_every_unicode_encoding(write, board, tmp_path, encoding):
    pack = write(PACK, "pack", encoding)
    assert (kind_of(pack), load_pack(pack)) == (Kind.CARDS, load_pack(write(PACK)))
    assert board("\n", "\r\n", encoding) == load_map(HELIOS.maps, BOARD)
    assert kind_of(write(BOARD.read_text("utf-8"), "map", encoding)) is Kind.MAP
    match = new_match(HELIOS)
    save = write(saves.encode(match).decode(), "save", encoding)
    assert (kind_of(save), saves.digest(saves.load(save).match)) == (Kind.SAVE, saves.digest(match))
    write('{"speed": "fast"}', "settings.json", encoding)
    assert settings.load(tmp_path) == (settings.Settings(speed="fast"), None)


def test_a_map_may_declare_an_older_encoding(board):
    declared = board(r"(?s)UTF-8(.*?)Lyra", r"ISO-8859-1\1Boötes", "latin-1")
    assert declared == board("Lyra", "Boötes")


@pytest.mark.parametrize("attribute", ['xmlns="http://mapeditor.org"', 'undeclared:note="a"'])
def test_a_map_may_have_a_namespace(board, attribute):
    named = board("<map ", f"<map {attribute} ", name=BOARD.name)
    assert named == load_map(HELIOS.maps, BOARD)


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ('<!DOCTYPE tileset [<!ENTITY a "b">]><tileset ', "defines XML entities"),
        (
            '<!DOCTYPE tileset [<!ATTLIST tile a CDATA "b">]><tileset ',
            "defines XML entities or attributes",
        ),
    ],
    ids=["entity", "attribute"],
)
def test_xml_that_could_expand_is_refused(board, start, message):
    with pytest.raises(BadInputError, match=message):
        board("<tileset ", start)


def test_a_tileset_needs_no_tilecount(write, request):
    folder = request.config.rootpath / "tests/fixtures/no-tilecount"
    text, tiles = ((folder / name).read_text("utf-8") for name in ("alpha.tmx", "tiles.tsx"))
    path = write(text, "alpha.tmx")
    write(tiles.replace("<tileset ", '<tileset tilecount="14" '), "tiles.tsx")
    counted = load_map(HELIOS.maps, path)
    assert load_map(HELIOS.maps, folder / "alpha.tmx") == counted
    write(tiles.replace(' width="1792" height="110"', ""), "tiles.tsx")
    assert load_map(HELIOS.maps, path) == counted
    write(tiles, "tiles.tsx")
    with pytest.raises(BadInputError, match="tile 15, which no tileset has"):
        load_map(HELIOS.maps, write(text.replace("14,", "15,"), "alpha.tmx"))


def test_packs_with_another_extension_are_listed_with_what_to_do(write, tmp_path):
    for name, text in {
        "a.toml.txt": PACK,
        "b.txt": PACK,
        "c.rtf": "{\\rtf1",
        "notes.txt": "Hi",
    }.items():
        write(text, f"cards/{name}")
    listed = Library(tmp_path, Kind.CARDS).files_for(HEXX)
    assert [(file.path.name, file.advice, file.game) for file in listed] == [
        ("a.toml.txt", "Remove .txt from its name", HEXX),
        ("b.txt", "Rename it to end in .toml", HEXX),
        ("c.rtf", "Save it as plain text", None),
    ]


def test_a_map_in_tileds_json_format_is_listed_with_what_to_do(write, tmp_path):
    path = write('{"tiledversion": "1.8.2", "type": "map"}', "maps/mine.tmj")
    shutil.copy(BOARD.with_name("tiles.tsx"), path.parent)
    (listed,) = Library(tmp_path, Kind.MAP).files_for(HELIOS)
    assert (listed.path, listed.advice) == (path, "Save it as .tmx in Tiled")
    with pytest.raises(BadInputError, match=r"use Save As to make a \.tmx"):
        load_map(HELIOS.maps, path)


@pytest.mark.parametrize(
    ("text", "speed", "message"),
    [
        ('{"Speed ": " Fast"}', "fast", None),
        ('{"speed": "fats"}', "normal", "no choice 'fats'. Did you mean 'fast'?"),
        ('{"text_percent": 200}', "normal", "In text_percent: Expected `int` <= 150"),
        ('{\n// Mine\n"speed": "fast"}', "normal", "line 2 has a comment"),
        ('{"speed": "fast", "music_volum": 0}', "fast", "Did you mean 'music_volume'?"),
        ('{"speed": "slow", "speed": "fast"}', "fast", "'speed' is given twice"),
        ('{\n"speed": "fast",\n}', "normal", "line 2 has a comma after the last entry"),
        ('{\n"speed": “fast”\n}', "normal", "line 2 has curly quotes"),
        ('{\n"speed": fast\n}', "normal", "at line 2, column 10"),
    ],
)
def test_a_typing_error_in_the_settings_is_reported(write, tmp_path, text, speed, message):
    write(text, "settings.json")
    loaded, reported = settings.load(tmp_path)
    assert loaded.speed == speed
    assert message in reported if message else reported is None
