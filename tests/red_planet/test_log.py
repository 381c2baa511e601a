"""The log's sentences, its panel and the review's words for a move."""

import pytest

from engine.ai.levels import Budget
from engine.arena.games import play_to_end
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.preview import preview
from engine.match.seats import seat_players
from rules.core.events import NOBODY
from rules.red_planet import events
from rules.red_planet.actions import Verb
from rules.red_planet.pack import Resource
from scenes.core.log import Level, Line
from tests.logs import wording
from tests.red_planet.kit import BLUE, GREEN, NAMES, PAD, RED, RED_PLANET, seat, table, turn, zone

HELLAS, AUSONIA = zone("Hellas"), zone("Ausonia")


def panel(game, names=NAMES):
    return game.wording(RED, names).summary(game.seen(RED))


def three_turns():
    game = table("Hellas 2 G, Ausonia 4, Phobos 4", "Hellas RR, Ausonia R")
    game.choose("Explorer", "Recruiter", "Saboteur").do("board 1", "board 0", "skip", "board 2")
    game.do("move Hellas, Ausonia", "move Hellas, Ausonia", "move Ausonia, Hellas")
    return game.do("sabotage 2")


def test_the_panel_lists_a_characters_turn_under_its_name():
    assert panel(three_turns()) == [
        Line(RED, "You chose the Explorer in secret."),
        Line(GREEN, "Green’s Recruiter"),
        Line(GREEN, "Boarded for Ausonia and Hellas.", Level.DETAIL),
        Line(RED, "Your Explorer"),
        Line(RED, "Boarded for Phobos.", Level.DETAIL),
        Line(RED, "Moved 2 from Hellas to Ausonia and 1 from Ausonia to Hellas.", Level.DETAIL),
        Line(BLUE, "Blue’s Saboteur"),
        Line(BLUE, "Blew up Ship 3 (Phobos), with 1 astronaut aboard.", Level.DETAIL),
        Line(NOBODY, "The ships landed."),
    ]


@pytest.mark.parametrize("name", ["Surprise! Bob", "Round 1", "{name}", "You"])
def test_a_name_changes_nothing_but_the_name(name):
    game = three_turns()
    renamed = [line._replace(text=line.text.replace("Green", name)) for line in panel(game)]
    assert panel(game, ("Red", name, "Blue")) == renamed


def test_scoring_and_the_first_player_are_not_part_of_the_last_characters_turn():
    setup, players = set_up(RED_PLANET, 4, {}), seat_players(["random"] * 4)
    match = play_to_end(Match(RED_PLANET, setup, players, seed=2), Budget(work=1))
    log, seen = wording(RED_PLANET.key, match.view(RED), match.names), match.journal.log(RED)
    lines, shown = log.lines(seen), log.summary(seen)
    ending = lines[lines.index(Line(NOBODY, "Final scoring began.")) :]
    assert [line.text for line in shown[-len(ending) :]] == [line.text for line in ending]
    passings = [line for line in lines if line.text.endswith("became first player.")]
    assert len(passings) > 1
    assert [line for line in shown if line in passings] == passings


def test_two_ships_for_one_zone_are_counted_together():
    game = turn("Recruiter", "Hellas 4, Phobos 4, Hellas 3").do("board 0", "board 1", "board 2")
    assert "Boarded for Hellas ×2 and Phobos." in [line.text for line in panel(game)]


def test_two_ships_of_unknown_destination_read_differently():
    game = turn("Recruiter", "unknown 4, Hellas 4, unknown 3").do("board 0", "board 1", "board 2")
    assert [line.text for line in panel(game) if line.level is Level.DETAIL] == [
        "Boarded for Hellas.",
        "Boarded Ship 1 (destination unknown).",
        "Boarded Ship 3 (destination unknown).",
    ]


@pytest.mark.parametrize(
    ("event", "text"),
    [
        (events.Shot(GREEN, HELLAS, RED), "Green destroyed one of your astronauts in Hellas."),
        (events.Replaced(RED, 0, HELLAS, BLUE, 0), "You took Blue’s seat on Ship 1 (Hellas)."),
        (events.Declined(GREEN, Verb.SWAP), "Green skipped “Swap two astronauts”."),
        (
            events.Swapped(GREEN, HELLAS, RED, AUSONIA, BLUE),
            "Green made a swap: your astronaut went to Ausonia "
            "and Blue’s astronaut went to Hellas.",
        ),
        (
            events.Produced(NOBODY, HELLAS, Resource.ICE, (RED, GREEN, BLUE), 1),
            "You tied with Green and Blue in Hellas, and each took 1 ice.",
        ),
        (events.MonopolyScored(RED, (RED,), 9), "Ice Monopoly paid you 9 points."),
    ],
)
def test_the_reader_is_addressed_as_you(event, text):
    assert table().wording(RED).sentence(event) == text


@pytest.mark.parametrize(
    ("game", "move", "text"),
    [
        (table, "choose Pilot", "Chose the Pilot in secret."),
        (lambda: turn("Pilot"), "board 1", "Boarded Ship 2 (Ausonia)."),
        (lambda: turn("Scientist").do("board 0"), "research", "Drew from the event deck."),
        (lambda: turn("Travel Agent").do("board 0"), "skip", "Stopped there."),
        (lambda: turn("Soldier", PAD, red=seat("Dynamite")), "play Dynamite", "Used Dynamite."),
        (lambda: turn("Soldier", PAD, red=seat("Dynamite")), "skip", "Left the power unused."),
    ],
)
def test_the_review_describes_a_move_without_naming_its_player(game, move, text):
    game = game()
    plan, log = (game.state.actions()[game.options.index(move)],), game.wording(RED)
    assert log.move(plan, preview(log.view, *plan)) == [text]
