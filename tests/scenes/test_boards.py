"""The boards stay readable: sectors stand apart, pieces keep to their zones, and names show."""

import re
from dataclasses import replace
from itertools import combinations, product
from random import Random
from unittest.mock import Mock, patch

import pygame
import pytest
from pygame import FRect, Vector2

from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import seat_players
from engine.settings import Settings
from engine.ui import theme
from engine.ui.camera import HexCamera
from engine.ui.frame import Frame
from rules import GAMES
from rules.red_planet.board import PHOBOS, ZONES
from scenes.core import ghosts
from scenes.core.layout import Layout
from scenes.helios.sectors import WORLDS, island, middle, sectors_of
from scenes.red_planet import cards, tallies
from scenes.red_planet.globe import Globe
from scenes.red_planet.places import FRAME, MOON, Places
from scenes.table.scene import TableScene
from tests.scenes.driver import Driver


def started(key, seats, **options):
    game = GAMES[key]
    return Match(game, set_up(game, seats, options), seat_players(["human"] * seats), 1)


def frame(size):
    return Frame(pygame.Surface(size, pygame.SRCALPHA), Settings())


@pytest.mark.parametrize("seats", [3, 5])
@pytest.mark.parametrize("name", ["standard", "halo", "frontier"])
def test_helios_sectors_have_their_own_planets_and_names_and_do_not_touch(name, seats):
    board = started("helios", seats, board=name).view(0).state.board
    sectors = sectors_of(board)
    assert len({sector.world.planet for sector in sectors}) == len(sectors)
    assert len({sector.label for sector in sectors} - {None}) == len(sectors)
    shores = []
    for sector in sectors:
        group = tuple(board.hexes[cell] for cell in sector.cells)
        picture = island(group, sector.world.colour, 40)
        corner = middle(group) * 40 - Vector2(picture.size) / 2
        shores.append((pygame.mask.from_surface(picture, 0), corner))
    for (one, at), (other, other_at) in combinations(shores, 2):
        for gap in product((-2, 0, 2), repeat=2):
            assert not one.overlap(other, other_at - at + gap)


def test_neighbours_differ_on_a_helios_map_with_more_sectors_than_worlds():
    board = started("helios", 5, board="halo").view(0).state.board
    sectors = sectors_of(replace(board, sectors={cell: str(cell) for cell in board.sectors}))
    assert len(sectors) > len(WORLDS)
    for one, other in combinations(sectors, 2):
        assert one.world != other.world or other.cells[0] not in board.neighbours[one.cells[0]]


def figures(ui, places, zone, parties):
    """Points around every figure, crown and count in a zone where each party is at its largest."""
    at, abreast, zoom, shrink = places.stand(zone, parties)
    for leaders in ((0,), tuple(range(parties))):
        shown = tallies.Tally("", None, (12,) * parties, leaders, (2,) * parties)
        picture = tallies.picture(shown, ui.scale * zoom, 1, abreast, shrink)
        solid = pygame.mask.from_surface(picture, 200)
        name = (
            picture.height / 2
            + (tallies.lay_out(shown, abreast, shrink).name + 4) * zoom * ui.scale
        )
        solid.erase(pygame.Mask((picture.width, round(name)), fill=True), (0, 0))
        for part in solid.connected_components():
            for point in part.outline(5):
                yield at + (point - Vector2(picture.size) / 2) / ui.scale


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("standard", (1920, 1080)),
        ("crater", (1024, 768)),
        ("canyons", (1280, 720)),
        ("line", (1280, 720)),
    ],
)
def test_up_to_six_parties_stay_inside_their_zone_and_inside_phobos(name, size):
    state = started("red-planet", 6, board="standard" if name == "line" else name).view(0).state
    ui, camera = frame(size), HexCamera()
    camera.cover(FRAME)
    places = Places(ui, Layout(ui, cards.HEIGHT), camera, state)
    if name == "line":
        places.globe = Globe(tuple(((q, -q // 2), (q, -q // 2 + 1)) for q in range(9)))
    for zone, parties in product(ZONES, range(1, 7)):
        points = list(figures(ui, places, zone, parties))
        if zone == PHOBOS:
            assert max(map(places.phobos.distance_to, points)) < MOON * places.corner_zoom
        else:
            assert set(map(places.zone_at, points)) == {zone}, parties


@pytest.mark.parametrize("name", ["standard", "crater", "canyons"])
def test_a_zones_tags_stay_on_the_board_and_its_name_covers_no_other_zones_party(name):
    state = started("red-planet", 6, board=name).view(0).state
    ui, camera = frame((1920, 1080)), HexCamera(largest_fit=120)
    camera.cover(FRAME)
    places = Places(ui, layout := Layout(ui, cards.HEIGHT), camera, state)
    for parties in (2, 4, 6):
        drawn = []
        for zone in ZONES:
            at, abreast, zoom, shrink = places.stand(zone, parties)
            counts = (1,) * parties
            shown = tallies.Tally(state.board.zones[zone], None, counts, (0,), counts)
            tagged = tallies.picture(shown._replace(stock=2), zoom, 1, abreast, shrink)
            assert at.y - tagged.height / 2 >= layout.board.top - 1, (zone, parties)
            picture = tallies.picture(shown, zoom, 1, abreast, shrink)
            corner = at - Vector2(picture.size) / 2
            drawn.append((pygame.mask.from_surface(picture, 200), corner, zone))
        for (one, at, zone), (other, other_at, other_zone) in combinations(drawn, 2):
            assert not one.overlap(other, other_at - at), (zone, other_zone, parties)


def advanced(match, moves):
    rng = Random(moves)
    for _ in range(moves):
        match.play(match.actor, rng.choice(match.view(match.actor).actions()))
    return match


def letters(ui, board, galaxy):
    """The pixels of every name, found by drawing each tile again with dots for letters."""
    mask = pygame.Mask(ui.surface.size)
    for tile, card in enumerate(galaxy.designs):
        face = board.face(ui, card, galaxy.tiles[tile].turn, galaxy.copy_number(tile))
        blank = replace(card, name=re.sub(r"\S", ".", galaxy.name(tile)))
        bare = board.face(ui, blank, galaxy.tiles[tile].turn)
        ink = pygame.mask.from_threshold(face, 0, (40, 40, 40, 255), bare)
        ink.invert()
        mask.draw(ink, board.place(tile) * ui.scale - Vector2(face.size) / 2)
    return mask


@pytest.mark.parametrize("moves", [12, 150])
def test_planet_hexx_ships_and_tags_cover_no_name(tmp_path, moves):
    driver = Driver(tmp_path).sit(advanced(started("planet-hexx", 4), moves))
    table = next(s for s in driver.scenes.stack if isinstance(s, TableScene))._game_table
    render, board = driver.controller.render(), table._board
    state = render.view.state
    while not board.named:  # There is least room at the smallest size that shows names.
        board.camera.zoom(0.2, Vector2(board.camera.area.center))
    names, tagged = letters(frame((1280, 720)), board, state.galaxy), []
    assert names.count() > 20 * len(state.galaxy.tiles)
    for tile, together in product(range(len(state.galaxy.tiles)), range(1, 5)):
        for seat, player in enumerate(state.players):
            player.ship = tile if seat < together else (tile + seat) % len(state.galaxy.tiles)
        ui = frame((1280, 720))
        ui.controls.focus = "name", together - 1
        table._ships.draw(ui, render)
        assert not names.overlap(pygame.mask.from_surface(ui.surface), (0, 0)), (tile, together)
        tagged.append(bool(ui.labels))
    assert sum(tagged) >= 0.95 * len(tagged)


@pytest.mark.parametrize("key", GAMES)
def test_a_hints_step_numbers_cover_no_label(tmp_path, key):
    driver = Driver(tmp_path).sit(advanced(started(key, 4), 60))
    scene = next(s for s in driver.scenes.stack if isinstance(s, TableScene))
    for _ in range(2):  # The second frame takes its labels from cached layers.
        ui = Frame(driver.surface, Settings(), cache=driver.scenes._cache)
        scene.draw(ui)
    board, state = scene._lay_out(ui).board, driver.match.view(0).state
    list(scene._game_table.ghosts(ui, Mock(before=state, after=state, seat=0), []))
    ui.text("In the middle", theme.LABEL, board.center, align=0.5)
    labels = [box for box in ui.labels if board.contains(box)]
    assert len(labels) >= 3 or key == "hexalt"  # Its board has words only on tall stacks.
    steps = [ghosts.Ghost([Vector2(box.midleft), Vector2(box.midright)]) for box in labels]
    with patch.object(ui, "disc") as disc, patch.object(ui, "arrow"):
        ghosts.draw(ui, [*steps, ghosts.Ghost([Vector2(board.center)])], board)
    numbers = [FRect(call.args[0], (0, 0)).inflate(25, 25) for call in disc.call_args_list]
    assert len(numbers) == len(steps) + 1
    assert not [box for box in numbers if box.collidelist(labels) >= 0]
    assert not any(one.colliderect(other) for one, other in combinations(numbers, 2))
