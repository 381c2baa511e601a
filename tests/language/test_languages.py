"""Choosing and loading a language, and what a translation can do with its placeholders."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from unittest.mock import patch

import pytest

from engine import languages
from engine.cli.arguments import parse
from engine.content.setups import set_up
from engine.match import saves
from rules import GAMES
from rules.core.errors import listed
from rules.core.events import Voice
from rules.core.language import N_, _, localised, shown, speaking, suffixed
from scenes.app import use_language
from scenes.common.wording import format_time
from scenes.games import PRESENTATIONS
from tests.engine.matches import new_match, played
from tests.language.pseudo import translate

GERMAN = {
    "Moon": "Mond || m || dat=dem Mond",
    "Sun": "Sonne || f || dat=der Sonne",
    "To {place}.": "Zu {place:dat}.",
    "{place} is lost.": "{place:m?Der|f?Die|Das} {place} ist fort.",
    "On {place}.": "{place:Dat} nah.",
    "{others} or {last}": "{others} oder {last}",
    "{odds:.1%} of {rolls:,}": "{odds:.1%} von {rolls:,}",
    "{number}%": "{number} %",
    "decimal separator|.": ",",
    "thousands separator|,": ".",
    "date|{day} {month} {year}": "{day}. {month} {year}",
    "the short names of the months|Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec": "I II März",
}


@pytest.fixture
def german(add_language):
    add_language("de", GERMAN)
    languages.use("de")


@pytest.mark.parametrize(
    ("message", "place", "expected"),
    [
        ("To {place}.", N_("Moon"), "Zu dem Mond."),
        ("To {place}.", "Moon", "Zu Moon."),
        ("On {place}.", N_("Sun"), "Der Sonne nah."),
        ("{place} is lost.", N_("Sun"), "Die Sonne ist fort."),
        ("{place} is lost.", suffixed(N_("Moon"), " #2"), "Der Mond #2 ist fort."),
        ("{place} is lost.", "{Ding}", "Das {Ding} ist fort."),
    ],
)
def test_a_translation_inflects_the_apps_names_and_leaves_a_players(
    german, message, place, expected
):
    assert _(message).format(place=place) == expected


def test_each_name_in_a_list_is_inflected(german):
    places = listed([N_("Moon"), N_("Sun")])
    assert _("To {place}.").format(place=places) == "Zu dem Mond oder der Sonne."


@pytest.mark.parametrize(("name", "expected"), [("Émile", "tour d’Émile"), ("Bea", "tour de Bea")])
def test_french_can_elide_before_any_name(add_language, name, expected):
    add_language("fr", {"{name}’s turn": "tour {name:vowel?d’|de }{name}"})
    languages.use("fr")
    assert _("{name}’s turn").format(name=name) == expected


def test_a_story_can_reorder_and_inflect_its_blanks(add_language, template):
    mission = set_up(GAMES["planet-hexx"], 2, {}).cards.files[0].front
    [story] = (m.id for m in template if str(m.id).startswith("We came in peace"))
    text = "{alien2:f?Die|Der} {alien2}, {object}, {dilemma}, {alien:dat}, {space}, {planet}."
    add_language("de", GERMAN | {story: text})
    languages.use("de")
    names = ["P", "S", N_("Moon"), "O", "D", N_("Sun")]
    assert mission.told(names) == "Die Sonne, O, D, dem Mond, S, P."
    assert [edge for _text, edge in mission.pieces(names) if edge is not None] == [5, 3, 4, 2, 1, 0]


def test_numbers_and_dates_follow_the_language(german):
    assert _("{odds:.1%} of {rolls:,}").format(odds=0.125, rolls=1296) == "12,5 % von 1.296"
    assert localised(1234.5, ",.1f") == "1.234,5"
    assert format_time(datetime(2020, 3, 7, 9, 5)) == "7. März 2020, 09:05"


def test_marked_text_stays_english_until_it_is_shown(german):
    text = pickle.loads(pickle.dumps(N_("To {place}.").fill(place=N_("Moon"))))
    assert (text, shown(text)) == ("To Moon.", "Zu dem Mond.")


def test_other_threads_follow_the_app_but_not_one_reader(german):
    with speaking(languages.load("en")), ThreadPoolExecutor() as pool:
        assert (_("Moon"), pool.submit(_, "Moon").result()) == ("Moon", "Mond")


@pytest.mark.parametrize(
    ("wanted", "system", "code"),
    [
        ([], ["de_AT"], "de"),
        ([], ["ja_JP", "pt_BR", "de_"], "pt_BR"),
        ([], ["ja_JP"], "en"),
        ([], ["en_GB", "de_DE"], "en"),
        (["", "en"], ["de_DE"], "en"),
        (["klingon"], ["de_DE"], "de"),
    ],
)
def test_the_first_language_that_the_app_has_is_used(add_language, wanted, system, code):
    add_language("de", {})
    add_language("pt_BR", {})
    with patch("scenes.app.system_languages", return_value=system):
        use_language(*wanted)
    assert languages.in_use() == code


@pytest.mark.parametrize(
    "line",
    [
        "--language de",
        "--language DE-at game.json",
        "game.json --language=de",
        "play helios --language de",
        "--language de kiosk",
        "shot game.json out.png --language de",
    ],
)
def test_the_flag_chooses_a_language(add_language, line):
    add_language("de", {})
    assert parse(line.split()).language == "de"


def test_the_flag_lists_the_languages_when_it_names_another(add_language, capsys):
    add_language("de", {})
    with pytest.raises(SystemExit):
        parse(["--language", "fr"])
    assert "'fr' is not en or de" in capsys.readouterr().err


def test_a_catalogue_is_compiled_once_and_again_when_it_changes(add_language):
    folder = add_language("de", GERMAN)
    first = languages.compiled(folder)
    with patch.dict(sys.modules, {"babel.messages": None}):
        assert languages.compiled(folder) == first
    add_language("de", {"Moon": "Trabant"})
    assert languages.Catalogue(folder).gettext("Moon") == "Trabant"
    assert len(list(folder.glob("*.mo"))) == 1


@pytest.mark.parametrize("key", GAMES)
def test_a_save_is_the_same_in_every_language_and_its_log_is_the_readers(pseudo_locale, key):
    def log(match):
        worded = PRESENTATIONS[key].log(match.view(0), Voice(match.names, 0))
        return [line.text for line in worded.lines(match.journal.log(0))]

    english = played(new_match(GAMES[key]), 40)
    data, english_log = saves.encode(english), log(english)
    languages.use(pseudo_locale)
    assert saves.encode(played(new_match(GAMES[key]), 40)) == data
    translated = log(saves.decode(data).match)
    assert translated == log(english)
    assert not set("".join(translated)) & set("aeiou")
    languages.use("en")
    assert log(saves.decode(data).match) == english_log


def test_a_players_own_pack_is_shown_as_written(pseudo_locale, tmp_path):
    game, own = GAMES["planet-hexx"], tmp_path / "own.toml"
    own.write_text(game.packs.shipped.read_text("utf-8").replace("Zog", "Zig"), "utf-8")
    languages.use(pseudo_locale)
    shipped, written = (set_up(game, 2, {}, cards_file=file).cards for file in (None, own))
    assert shown(shipped.cards[0].name) == translate("Space Base")
    assert shown(written.cards[0].name) == "Space Base"
    assert written.files[0].front.told("ABCDEF").startswith("We came in peace to A")
