"""A pack's own pictures: where they may come from, and what happens without them."""

import shutil

import pygame
import pytest
from PIL import Image, ImageOps

import main
from engine.content import packs, pictures
from engine.content.setups import set_up
from engine.match import saves
from engine.match.match import Match
from engine.match.seats import seat_players
from rules import GAMES
from scenes.core import own_pictures
from scenes.planet_hexx import faces
from scenes.red_planet import words
from sprites import pictures as sprites

PINK = (250, 10, 200)
HEXX, MARS = GAMES["planet-hexx"], GAMES["red-planet"]


def paint(path, size=(90, 60)):
    path.parent.mkdir(parents=True, exist_ok=True)
    image = pygame.Surface(size)
    image.fill(PINK)
    pygame.image.save(image, path)
    return path


def hexx_pack(folder, picture):
    folder.mkdir(parents=True, exist_ok=True)
    text = HEXX.packs.shipped.read_text("utf-8").replace('"moon-cow"', f"'{picture}'")
    (path := folder / "pack.toml").write_text(text, "utf-8")
    return path


def moon_cow(setup):
    return next(card for card in setup.cards.cards if card.name == "Moon Cow")


def is_pink(image):
    middle = image.get_at(image.get_rect().center)
    return all(abs(a - b) < 8 for a, b in zip(middle, PINK, strict=False))


@pytest.fixture(autouse=True)
def fresh_process():
    def forget():
        pictures.known.clear()
        own_pictures._read_library.cache_clear()

    forget()
    return forget


@pytest.mark.parametrize(
    ("file", "written"), [("cow.png", "cow.png"), ("Art/Vache é.jpg", "art\\VACHE É.JPG")]
)
def test_a_hex_shows_its_packs_picture(tmp_path, file, written):
    paint(tmp_path / file)
    setup = set_up(HEXX, 2, {}, cards_file=hexx_pack(tmp_path, written))
    assert is_pink(faces.thumbnail(moon_cow(setup), 60))


def test_a_red_planet_event_shows_its_packs_picture(tmp_path):
    paint(tmp_path / "worm.png")
    text = MARS.packs.shipped.read_text("utf-8")
    named = 'name = "Sandworm"'
    (path := tmp_path / "pack.toml").write_text(
        text.replace(named, f'{named}\nart = "worm.png"'), "utf-8"
    )
    pack = set_up(MARS, 3, {}, cards_file=path).cards
    (card,) = (card for card in pack.cards if card.name == "Sandworm")
    assert is_pink(sprites.picture(words.card_picture(card), (50, 50)))


@pytest.mark.parametrize(
    ("written", "problem"),
    [
        ("../outside.png", "outside this file’s folder"),
        ("/outside.png", "outside this file’s folder"),
        ("C:\\art\\cow.png", "outside this file’s folder"),
        ("link.png", "outside this file’s folder"),
        ("missing.png", "no such file"),
        ("wide.png", "2049 by 2 pixels"),
        ("cut.png", "not a whole PNG or JPEG"),
        ("cow.bmp", "not a whole PNG or JPEG"),
    ],
)
def test_an_unusable_picture_is_reported_and_the_pack_still_opens(
    tmp_path, capsys, written, problem
):
    outside, folder = paint(tmp_path / "outside.png"), tmp_path / "pack"
    paint(folder / "wide.png", (2049, 2))
    paint(folder / "cow.bmp")
    (folder / "cut.png").write_bytes(outside.read_bytes()[:60])
    if written == "link.png":
        try:
            (folder / written).symlink_to(outside)
        except OSError:
            pytest.skip("This system does not allow links.")
    assert not main.main(["check", str(path := hexx_pack(folder, written))])
    error = capsys.readouterr().err
    assert (problem in error, "Moon Cow" in error, pictures.known) == (True, True, {})
    assert not is_pink(faces.thumbnail(moon_cow(set_up(HEXX, 2, {}, cards_file=path)), 60))


def test_a_save_names_no_file_and_opens_with_or_without_its_pictures(home, fresh_process):
    folder = home / "cards" / "mine"
    paint(folder / "cow.png")
    setup = set_up(HEXX, 2, {}, cards_file=hexx_pack(folder, "cow.png"))
    save = saves.encode(Match(HEXX, setup, seat_players(["human", "easy"]), 1))
    assert b"cow.png" not in save
    fresh_process()
    assert is_pink(faces.thumbnail(moon_cow(saves.decode(save).match.setup), 60))
    fresh_process()
    shutil.rmtree(folder)
    assert not is_pink(faces.thumbnail(moon_cow(saves.decode(save).match.setup), 60))


def test_the_standard_cards_can_borrow_the_pictures_of_their_namesakes(tmp_path):
    paint(tmp_path / "cow.png")
    own = set_up(HEXX, 2, {}, cards_file=hexx_pack(tmp_path, "cow.png")).cards
    standard = set_up(HEXX, 2, {}).cards
    assert packs.with_pictures_of(HEXX.packs, standard, own) == own != standard


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("orientation", range(10))
def test_a_photograph_is_drawn_the_right_way_up(tmp_path, orientation, order):
    photo, exif = Image.new("RGB", (48, 32)), Image.Exif()
    photo.paste("white", (0, 0, 16, 16))
    exif.endian = order
    exif.update({271: "A camera", 274: orientation})
    photo.save(path := tmp_path / "photo.jpg", exif=exif)
    with Image.open(path) as saved:
        upright = ImageOps.exif_transpose(saved)
    key = pictures.register(path, 100)
    assert own_pictures.available(key)
    drawn = sprites.loaders[key]()
    corners = [(x, y) for x in (0, upright.width - 1) for y in (0, upright.height - 1)]
    assert drawn.size == upright.size
    assert [drawn.get_at(c).r > 128 for c in corners] == [
        upright.getpixel(c)[0] > 128 for c in corners
    ]
