"""Extracting messages, updating the catalogues, and the checks that a language must pass."""

import pytest
from babel.messages import Catalog

from engine import languages
from engine.ui import typeset
from scenes.commands import catalogues
from scenes.commands.messages import extract

CARDS = "{count} card", "{count} cards"
GOOD = {
    "Take {card}.": "Nimm {card:acc}.",
    "Moon": "Mond || m || acc=den Mond",
    CARDS: ("eine Karte", "{count} Karten"),
    "{odds:.0%} of rolls": "{odds:.0%} der Würfe",
}


def template_of(messages):
    template = Catalog()
    for message in messages:
        template.add(message, locations=[("scenes/example.py", 0)])
    return template


def problems(folder, messages=GOOD):
    return list(catalogues.problems(folder, template_of(messages)))


def test_every_language_is_complete_and_up_to_date(template):
    found = {
        code: list(catalogues.problems(languages.FOLDER / code, template))
        for code in languages.codes()[1:]
    }
    assert not any(found.values()), "Run `python -m scenes.commands.catalogues`."


def test_the_pseudo_locale_passes_every_check(template, pseudo_folder, pseudo_locale):
    assert list(catalogues.problems(pseudo_folder / pseudo_locale, template)) == []


def test_messages_come_from_code_packs_and_maps_in_the_order_of_the_games(template):
    files = [message.locations[0][0] for message in list(template)[1:]]
    assert template.get("Space Pirate").locations[0][0] == "rules/planet_hexx/pack.toml"
    assert template.get("Lyra").locations[0][0] == "rules/helios/maps/tiles.tsx"
    assert template.get("Knock, knock.").locations[0][0] == "engine/rivals/rivals.toml"
    about_helios = [number for number, file in enumerate(files) if "/helios/" in file]
    assert about_helios == list(range(about_helios[0], about_helios[-1] + 1))


def test_a_message_that_is_built_before_it_is_looked_up_is_refused(tmp_path):
    (tmp_path / "scenes").mkdir()
    source = 'from rules.core.language import _\n_(f"Round {number}")\n'
    (tmp_path / "scenes" / "example.py").write_text(source)
    with pytest.raises(ValueError, match=r"example\.py, line 2"):
        extract(tmp_path)


def test_a_correct_language_has_no_problems(add_language):
    assert problems(add_language("de", GOOD)) == []


@pytest.mark.parametrize(
    ("message", "text", "problem"),
    [
        ("Take {card}.", "", "Missing"),
        (CARDS, ("eine Karte", ""), "Missing"),
        ("No longer used", "Unbenutzt", "Stale"),
        ("Take {card}.", "Nimm sie.", "lacks {card}"),
        ("Take {card}.", "Nimm {card:m?ihn|sie}.", "lacks {card}"),
        ("Take {card}.", "Nimm {card} von {name}.", "unknown {name}"),
        ("Take {card}.", "Nimm {card:dat}.", "unknown form"),
        ("Take {card}.", "Nimm {card:f?die|den} {card}.", "unknown form"),
        ("Take {card}.", "Nimm {card:m?den} {card}.", "unknown form"),
        ("Take {card}.", "Nimm {card.", "cannot be read"),
        ("Take {card}.", "Nimm **{card}.", "unpaired"),
        (CARDS, ("eine Karte", "Karten"), "lacks {count}"),
        ("{odds:.0%} of rolls", "{odds} der Würfe", "unknown form"),
        ("Take {card}.", "Nimm {card} 月.", "Fonts"),
    ],
)
def test_each_kind_of_mistake_is_found(add_language, message, text, problem):
    [found] = problems(add_language("de", GOOD | {message: text}))
    assert problem in found


def test_a_reworded_message_keeps_its_translation_but_fails_as_fuzzy(add_language):
    folder = add_language("de", GOOD | {"Gone for good": "Weg"})
    reworded = ["Take the {card}.", "Something new", *list(GOOD)[1:]]
    catalogues.update(folder, template_of(reworded))
    assert problems(folder, reworded) == ["Fuzzy: 'Take the {card}.'", "Missing: 'Something new'"]
    assert catalogues.read(folder)["Take the {card}."].string == "Nimm {card:acc}."
    written = (folder / languages.CATALOGUE).read_bytes()
    catalogues.update(folder, template_of(reworded))
    assert (folder / languages.CATALOGUE).read_bytes() == written


@pytest.mark.parametrize(("old", "new"), [("\n## ", "\n"), ("version ", "version 0")])
def test_a_rules_page_must_follow_the_english_one(add_language, old, new):
    page = add_language("de", GOOD) / "helios" / "rules.md"
    page.write_text(page.read_text("utf-8").replace(old, new, 1), "utf-8")
    [found] = problems(page.parents[1])
    assert "helios/rules.md" in found


def test_every_font_has_the_letters_of_german_and_french():
    letters = "äöüßàâæçéèêëîïôœùûÿ"
    wanted = set(f"{letters}{letters.upper()}„“‚‘«»’…\N{NO-BREAK SPACE}")
    fonts = sorted(typeset.FOLDER.glob("*.ttf"))
    assert len(fonts) >= 4
    assert {(f.name, c) for f in fonts for c in wanted if not typeset.has_glyph(str(f), c)} == set()
