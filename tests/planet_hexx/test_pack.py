"""The shipped pack, the text on its hexes, and what is said of a wrong pack."""

from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest

from engine.content.packs import load_pack
from rules.core.errors import BadInputError
from rules.planet_hexx import effects as fx
from rules.planet_hexx.abilities import apply_effect
from rules.planet_hexx.card_text import rules_text
from rules.planet_hexx.pack import Icon
from tests.planet_hexx.kit import HEXX, SHIPPED

MISSIONS = [side for file in SHIPPED.files for side in file.sides]


def text(card):
    return " ".join(map(str, rules_text(card)))


def every_effect(card):
    return [*card.effects, *(effect for ability in card.abilities for effect in ability.effects)]


def has(kind):
    return lambda card: any(isinstance(effect, kind) for effect in every_effect(card))


def fires(icon):
    return lambda card: any(ability.on is icon for ability in card.abilities)


def test_the_deck_is_108_hexes():
    types = Counter(SHIPPED.cards[card].type.value for card in SHIPPED.deck())
    assert types == {"planet": 28, "space": 32, "alien": 16, "dilemma": 16, "object": 16}


def test_no_two_designs_of_the_deck_play_alike_or_share_a_picture_or_a_joke():
    designs = [card for card in SHIPPED.cards if card.copies]
    assert (
        len({(card.is_planet, text(card), card.barriers) for card in designs}) == len(designs) >= 50
    )
    assert len({card.picture for card in designs}) == len({c.wit for c in designs}) == len(designs)


FEATURES = {
    **{icon.value: fires(icon) for icon in Icon},
    "more cubes": lambda card: card.collect > 1,
    "orange cubes": lambda card: card.orange,
    "touches planets": lambda card: card.touches_planets,
    "barriers": lambda card: card.barriers,
    "its own way past barriers": lambda card: card.has_gate,
    "moves itself": lambda card: fx.Shift(fx.Where.HERE) in every_effect(card),
    "a condition on another hex": lambda card: card.lands_after,
    "extra actions": has(fx.Actions),
    "a cheaper upload": lambda card: card.upload_cost < 3,
    "a cost": lambda card: card.cost,
}


@pytest.mark.parametrize("feature", FEATURES)
def test_at_least_two_designs_have_each_feature(feature):
    assert sum(bool(FEATURES[feature](card)) for card in SHIPPED.cards) >= 2


def test_there_are_eight_surprises_on_seven_kinds_of_trigger():
    cues = [card.surprise.when for card in SHIPPED.cards if card.surprise]
    assert (len(cues), len(set(cues))) == (8, 7)


def test_six_files_tell_twelve_stories_with_six_blanks_each():
    assert len({mission.story for mission in MISSIONS}) == 12
    for mission in MISSIONS:
        assert [edge for _, edge in mission.pieces("ABCDEF") if edge is not None] == [*range(6)]
        assert "{" not in mission.told("ABCDEF")
    assert all(sorted(file.front.edges) != sorted(file.back.edges) for file in SHIPPED.files)


def test_every_kind_of_effect_has_a_mechanism():
    assert set(get_args(fx.Effect)) <= set(apply_effect.registry)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Big Empty", ""),
        ("Alpha Colony", "Land only straight after Beta Colony or Gamma Colony. "
         "Collect: Gain 2 actions (once a turn)."),
        ("Planet Hexx", "A Move roll of 6 gets you in past its barriers. Leaving is free. "
         "Collect: Take a cube (orange is 5 data). Jump to the base."),
        ("Orbital Catapult", "Start: The Move is 3 hexes longer."),
        ("Time Loop", "Pay 2 data. Gain 3 actions (once a turn)."),
        ("Ransom Note", "A rival chooses: they lose 2 data; or they discard 5 hexes."),
        ("Dubious Shortcut", "Surprise: When you roll 1 to move, the Move is 5 hexes longer, "
         "then gain 1 data."),
    ],
)  # fmt: skip
def test_the_rules_text(name, expected):
    assert text(SHIPPED.cards[SHIPPED.number(name)]) == expected


def test_the_rules_text_follows_the_effects():
    pirate = SHIPPED.cards[SHIPPED.number("Space Pirate")]
    greedy = replace(pirate, effects=(fx.Steal(4, fx.Who.RIVALS),))
    assert (text(pirate), text(greedy)) == (
        "Take 1 data from a rival.",
        "Take 4 data from each rival.",
    )


PIRATE = 'effects = [{ kind = "steal", data = 1 }]\n'
WORMHOLE = '{ on = "stop", effects = [{ kind = "jump", to = "twin" }] }'


def pirate(effect):
    return f"copies = 2\n{PIRATE}", f"effects = [{{ {effect} }}]\n"


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (pirate('kind = "steel", data = 1'), "(Space Pirate), effects 1: there is no kind 'steel'"),
        (
            pirate('kind = "steal", data = 0'),
            "(Space Pirate), effects 1, data: it should be 1 to 9",
        ),
        (pirate('kind = "steal", data = 1, who = "you"'), "effects 1, who: it takes a rival"),
        (pirate('kind = "lose", data = 1, who = "them"'), "(Space Pirate), effects 1, who: only a"),
        (pirate('kind = "shift", where = "here"'), "effects 1, where: no hex of the galaxy"),
        (pirate('kind = "boost", change = 1'), "effects 1, kind: there is no Move to boost"),
        (pirate('kind = "copy"'), "effects 1, kind: there is no event to copy"),
        (
            pirate('kind = "actions", change = 0'),
            "effects 1, change: it should be -9 to 9 but not 0",
        ),
        (pirate('kind = "gamble", needs = 7, win = []'), "effects 1, needs: it should be 1 to 6"),
        (pirate('kind = "gamble", needs = 2, win = []'), "effects 1, win: it should list 1 to 4"),
        ((PIRATE, f"cubes = 2\n{PIRATE}"), "(Space Pirate), cubes: an Alien hex cannot have this"),
        (
            (WORMHOLE, WORMHOLE.replace("stop", "collect")),
            "(Wormhole), abilities 1, on: collect never",
        ),
        (
            ('kind = "jump", to = "twin"', 'kind = "fly", hexes = 1'),
            "(Wormhole), abilities 1, effects 1, kind: fly is only for an event",
        ),
        (
            ('"Beta Colony", "Gamma', '"Beta Colonie", "Gamma'),
            "(Alpha Colony), lands_after: there is no",
        ),
        (
            ("barriers = [0, 2, 4]", "barriers = [6]"),
            "(Port Plunder), barriers: it should be 0 to 5",
        ),
        (("barriers = [0, 2, 4]", "toll = 1"), "(Port Plunder), toll: it has no barriers"),
        (
            ('"rolls", least = 6', '"rolls", least = 7'),
            "(Traffic Cop), surprise, least: it should be",
        ),
        (
            ('when = "robs"', 'when = "robs", by = "you"'),
            "(Insurance Policy), surprise, by: only a",
        ),
        (('name = "Moon Cow"', 'name = "Wormhole"'), "(Wormhole), name: another has the same name"),
        (('wit = "Mind the worm."', 'wit = " "'), "(Wormhole), wit: it should be one line"),
        (('base = "Space Base"', 'base = "Junkworld"'), "base: the pack has no Space hex called"),
        (
            ("For sale: {planet}", "For sale: {moon}"),
            "(Desirable Residence), story: {moon} should be",
        ),
        (("For sale: {planet}", "For sale"), "(Desirable Residence), story: it has 5 blanks"),
    ],
)
def test_a_wrong_pack_is_refused_by_card_and_field(tmp_path, change, complaint):
    source, path = HEXX.packs.shipped.read_text(encoding="utf-8"), tmp_path / "mine.toml"
    assert change[0] in source
    path.write_text(source.replace(*change), encoding="utf-8")
    with pytest.raises(BadInputError) as raised:
        load_pack(path)
    assert complaint in str(raised.value)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"files": SHIPPED.files[:3]}, "4 players need 4 files, not 3"),
        ({"cards": SHIPPED.cards[:8]}, "and needs 24 to 300"),
        ({"cards": SHIPPED.cards[:-10]}, "too few Object hexes"),
    ],
)
def test_a_pack_too_small_to_play_is_refused(change, complaint):
    with pytest.raises(BadInputError, match=complaint):
        HEXX.packs.check(replace(SHIPPED, **change))
