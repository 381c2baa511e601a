"""What the coach says of a given move, in positions where the reason is plain."""

from engine.ai.analysis import analyse
from engine.ai.levels import Budget
from engine.ai.reasons import explain
from rules import GAMES
from rules.core.events import Voice
from scenes.common.reasons import reason_sentences
from scenes.games import PRESENTATIONS
from tests.helios import kit as helios
from tests.planet_hexx import kit as hexx
from tests.red_planet import kit as red


def said(key, state, move):
    game, view = GAMES[key], state.view(state.actor)
    plan = (next(action for action in state.actions() if state.notation(action) == move),)
    moves = analyse(game.strategy, view, 0, Budget(work=1), [plan], 2, 8)
    named = next(each for each in moves if each.plan == plan)
    others = [each for each in moves if each is not named]
    reasons = explain(game, named, others, only_differences=False).reasons
    return reason_sentences(reasons, PRESENTATIONS[key], Voice(red.NAMES, view.seat))


def test_training_is_explained_by_the_deploy_that_it_lets_settle():
    player = helios.seat("1,0", military=4, hand="Training Deploy", recon=False, ruse=False)
    game = helios.planning(". . . @ . A", turn=4, red=player)
    assert any(
        text.startswith("Military 5 lets your Deploy settle in A.")
        for text in said("helios", game.state, "play Training")
    )


def test_a_card_that_leads_to_the_last_upload_says_that_it_wins():
    player = hexx.seat(data=2, hand="Space Pirate, Moon Cow", uploads=hexx.FIVE_UPLOADS)
    game = hexx.turn(red=player, green=hexx.seat(data=2))
    assert said("planet-hexx", game.state, "event Space Pirate")[0].startswith("Wins this turn.")


def test_a_boarding_before_production_gives_the_zone_the_counts_and_the_points():
    zones = "Syrtis Major RRRGGG sylvanite"
    game = red.table("Syrtis Major 4, Hellas 4, Phobos 4", zones, round=8)
    game.choose("Pilot", "Explorer", "Explorer")
    while game.actor != red.RED or "board 0" not in game.options:
        game.do("skip")
    text = "Takes Syrtis Major 4 to 3 before production: +6 points."
    assert any(each.startswith(text) for each in said("red-planet", game.state, "board 0"))


def test_no_two_characters_get_the_same_reason():
    game = red.table("Hellas 4 G, Ausonia 4 B, Phobos 4 R", "Hellas RG, Ausonia BB, Syrtis Major R")
    told = [tuple(said("red-planet", game.state, option)) for option in game.options]
    assert len(set(told)) == len(told) == 9
