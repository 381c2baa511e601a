"""A map means the same however Tiled saved it, or is refused with the cause."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content import files, limits
from engine.content.maps import read_tile_map
from engine.content.setups import set_up
from rules import GAMES
from rules.core.errors import BadInputError
from rules.core.hexes import connected
from rules.core.hexmap import HexMap
from tests.engine.mutations import damaged_bytes
from tests.engine.tmx import ENCODINGS, TERRAINS, Style, layer_xml, load_map, map_xml, write_map

HELIOS = GAMES["helios"]
PROPERTIES = ("terrain", "sector", "height")

small = st.integers(0, 3)
styles = st.builds(
    Style,
    axis=st.sampled_from("xy"),
    index=st.sampled_from(["odd", "even"]),
    encoding=st.sampled_from(ENCODINGS),
    margin=st.tuples(small, small),
    flips=st.integers(0, 15),
    terrain_as=st.sampled_from(["type", "class", "property"]),
    external=st.booleans(),
    first=st.integers(1, 500),
    grouped=st.booleans(),
    chunks_from=st.none() | st.tuples(st.integers(-9, 9), st.integers(-9, 9)),
)
boards = st.dictionaries(
    st.tuples(st.integers(-3, 3), st.integers(-3, 3)),
    st.fixed_dictionaries(
        {"terrain": st.sampled_from(TERRAINS)},
        optional={"sector": st.sampled_from(["lyra", "a & b"]), "height": st.sampled_from("012")},
    ),
    min_size=1,
)

TILES = """<tileset firstgid="1" tilecount="5">
  <tile id="0" type="space"/><tile id="1" type="wormhole"/>
  <tile id="2" type="planet"><properties><property name="sector" value="Lyra"/></properties></tile>
  <tile id="3"><properties><property name="players" type="int" value="4"/></properties></tile>
</tileset>"""
STRIP = map_xml(TILES + layer_xml([1, 2, 3, 3], 4), 4, 1, Style())


@pytest.fixture
def drawn(tmp_path):
    def write(text, encoding="utf-8"):
        (path := tmp_path / "board.tmx").write_text(text, encoding)
        return path

    return write


def read_map(path, properties):
    return read_tile_map(path).hexmap(properties)


def tiles_of(path):
    return [dict(tile) for _, tile in load_map(HELIOS.maps, path).cells]


@settings(max_examples=150)
@given(boards, styles)
def test_a_board_is_read_back_however_it_is_saved(tmp_path, board, style):
    assert read_map(write_map(tmp_path, board, style), PROPERTIES) == HexMap.of(board)


@settings(max_examples=15)
@given(st.sampled_from([3, 5]), styles)
def test_a_shipped_board_has_one_digest_however_it_is_saved(tmp_path, seats, style):
    shipped = set_up(HELIOS, seats, {}).map
    path = write_map(tmp_path, {cell: dict(tile) for cell, tile in shipped.cells}, style)
    assert files.digest(load_map(HELIOS.maps, path)) == files.digest(shipped)


@pytest.mark.parametrize(
    ("axis", "index", "touching"),
    [("x", "odd", True), ("x", "even", False), ("y", "odd", True), ("y", "even", False)],
)
def test_the_stagger_decides_which_diagonal_touches(drawn, axis, index, touching):
    path = drawn(map_xml(TILES + layer_xml([0, 2, 3, 0], 2), 2, 2, Style(axis, index)))
    assert connected([cell for cell, _ in read_map(path, PROPERTIES).cells]) == touching


def test_upper_layers_add_to_lower_ones_and_decoration_is_ignored(drawn):
    more = layer_xml([0, 0, 0, 4], 4) + layer_xml([5, 5, 5, 5], 4) + layer_xml([3, 0, 0, 0], 4)
    path = drawn(STRIP.replace("</map>", more + "</map>"))
    planet = {"terrain": "planet", "sector": "lyra"}
    read = [dict(tile) for _, tile in read_map(path, HELIOS.maps.properties).cells]
    assert read == [planet, {"terrain": "wormhole"}, planet, planet | {"players": "4"}]


@pytest.mark.parametrize("order", [1, -1])
def test_a_tileset_that_has_grown_does_not_take_over_the_next_ones_numbers(drawn, order):
    grown = TILES.replace("</tileset>", '<tile id="5" type="wormhole"/></tileset>')
    rocks = '<tileset firstgid="6" tilecount="2"><tile id="1" type="asteroids"/></tileset>'
    layers = layer_xml([7, 2, 3, 3], 4) + layer_xml([6, 0, 0, 0], 4)
    path = drawn(map_xml("".join([grown, rocks][::order]) + layers, 4, 1, Style()))
    assert tiles_of(path)[0] == {"terrain": "asteroids"}


@pytest.mark.parametrize(
    ("old", "new", "encoding"),
    [
        ('"planet"', '" Planet "', "utf-8"),
        ('name="sector" value="Lyra"/>', 'name="Sector ">LYRA</property>', "utf-8"),
        (
            "<tileset",
            '<properties><property name="width" value="9"/></properties><tileset',
            "utf-8",
        ),
        ('name="Board"', 'name="Board" visible="0"', "utf-8"),
        ("\n", "\r\n", "utf-8-sig"),
        ("UTF-8", "UTF-16", "utf-16"),
        ("\n", "\r\n", "utf-16"),
        ("<map ", '<!DOCTYPE map SYSTEM "map.dtd"><map ', "utf-8"),
    ],
)
def test_spelling_extras_and_editors_make_no_difference(drawn, old, new, encoding):
    assert old in STRIP
    assert tiles_of(drawn(STRIP.replace(old, new), encoding)) == tiles_of(drawn(STRIP))


def test_an_accent_typed_apart_from_its_letter_gives_the_same_sector(drawn):
    assert tiles_of(drawn(STRIP.replace("Lyra", "Bo\u0308otes")))[-1]["sector"] == "böotes"


REFUSALS = {
    "is empty": (STRIP, ""),
    "not well-formed XML": ("</map>", ""),
    "starts with <tileset>": (STRIP, TILES),
    "orientation is orthogonal": ("hexagonal", "orthogonal"),
    "staggeraxis is x or y, not 'z'": ('staggeraxis="x"', 'staggeraxis="z"'),
    "staggerindex is odd or even, not '1'": ('"odd"', '"1"'),
    "<map> needs a whole number as its width": ('hexagonal" width="4"', 'hexagonal"'),
    "<tileset> needs a whole number as its firstgid": ('firstgid="1"', 'firstgid="one"'),
    "Zstandard": ('encoding="csv"', 'encoding="base64" compression="zstd"'),
    "layer 'Board' cannot be read": ("1,2,3,3", "1,2,x,3"),
    "The layer 'Board' cannot be read": ('encoding="csv"', 'encoding="base64" compression="zlib"'),
    "one tile for each hex": ("1,2,3,3", "1,2,3"),
    "column 3, row 0: The layer 'Board' uses tile 9, which no tileset has": ("1,2,3,3", "1,2,3,9"),
    "tile 4294967299, which no tileset has": ("1,2,3,3", f"1,2,3,{2**32 + 3}"),
    "tileset lost.tsx is unusable": (TILES, '<tileset firstgid="1" source="lost.tsx"/>'),
    "not a Tiled tileset": (TILES, '<tileset firstgid="1" source="board.tmx"/>'),
    "None of its tiles has a class": ("1,2,3,3", "5,5,5,5"),
    "not 'lava'": ('"space"', '"lava"'),
    "one wormhole, and has 0. Paint one": ("1,2,3,3", "1,1,3,3"),
    "one wormhole, and has 2": ("1,2,3,3", "2,2,3,3"),
    "no planet": ("1,2,3,3", "1,2,1,1"),
    "column 2, row 0: A planet has no sector. Give": ('"sector"', '"secter"'),
    "column 2, row 0: A tile has the property 'player'. Did you mean 'players'?": (
        'value="Lyra"/>',
        'value="Lyra"/><property name="player" value="4"/>',
    ),
    "column 0, row 0: The board is in more than one piece. Join": ("1,2,3,3", "2,0,3,3"),
    "column 0, row 0: The sector Lyra is in more than one piece": ("1,2,3,3", "3,2,3,3"),
    "a number up to 5, not 'all'": (
        'value="Lyra"/>',
        'value="Lyra"/><property name="players" value="all"/>',
    ),
    "the most is 1000": (STRIP, map_xml(TILES + layer_xml([2] + [3] * 1000, 77), 77, 13, Style())),
}


@pytest.mark.parametrize("complaint", REFUSALS)
def test_a_map_that_cannot_be_played_is_refused_by_name(drawn, complaint):
    path = drawn(STRIP.replace(*REFUSALS[complaint]))
    with pytest.raises(BadInputError) as refusal:
        load_map(HELIOS.maps, path)
    assert str(refusal.value).startswith(f"{path}: ")
    assert complaint in str(refusal.value)


@pytest.mark.parametrize("axis", "xy")
def test_a_fault_is_placed_where_tiled_shows_it(tmp_path, axis):
    board = {(0, 0): {"terrain": "wormhole"}, (1, 0): {"terrain": "lava"}}
    path = write_map(tmp_path, board, Style(axis, chunks_from=(-3, -3)))
    drawing = read_tile_map(path)
    ((column, row),) = (
        at for at, tile in drawing.painted if "lava" in drawing.tiles[tile].values()
    )
    assert (column, row) == ((-5, -6) if axis == "x" else (-6, -5))
    with pytest.raises(BadInputError, match=f"At column {column}, row {row}: .* not 'lava'"):
        load_map(HELIOS.maps, path)


@pytest.mark.parametrize("source", ["TILES.tsx", r"C:\Users\Ann\Tiles.tsx", r"..\art\tiles.tsx"])
def test_a_tileset_named_on_windows_is_found_beside_the_map(drawn, tmp_path, source):
    (tmp_path / "tiles.tsx").write_text(TILES)
    path = drawn(STRIP.replace(TILES, f'<tileset firstgid="1" source="{source}"/>'))
    assert tiles_of(path) == tiles_of(drawn(STRIP))


def test_a_map_may_suit_some_numbers_of_seats_and_not_others(drawn):
    path = drawn(STRIP.replace("</map>", layer_xml([0, 0, 4, 4], 4) + "</map>"))
    assert len(set_up(HELIOS, 4, {}, path).map.cells) == 4
    with pytest.raises(BadInputError, match=r"board\.tmx: .* no planet for 3 players"):
        set_up(HELIOS, 3, {}, path)


def test_a_file_past_the_size_limit_is_refused(drawn):
    with pytest.raises(BadInputError, match="larger than 16 MB"):
        load_map(HELIOS.maps, drawn(STRIP + " " * limits.FILE_BYTES))


@settings(max_examples=200)
@given(damaged_bytes(STRIP.encode()))
def test_a_mutated_map_is_refused_in_a_line_or_else_playable(tmp_path, data):
    (path := tmp_path / "board.tmx").write_bytes(data)
    try:
        setup = set_up(HELIOS, 3, {}, path)
    except BadInputError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert HELIOS.start(setup).actions()
