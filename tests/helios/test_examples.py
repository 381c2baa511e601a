"""The rulebook's worked round, Examples 1 to 12, played from a new game."""

from rules.core.hexes import distance
from rules.helios.cards import Card
from tests.helios.kit import BLUE, GREEN, RED, beginning

BOARD = """
     . . . . . .
    C . . @ . A . .
     . . . . . . .
      . D . B . . .
"""


def gap(game, one, other):
    hexes = game.state.board.hexes
    return distance(hexes[game.player(one).ship], hexes[game.player(other).ship])


def planned():
    """Examples 1 to 5, but for Blue's last card, with the factions of Example 6."""
    game = beginning(BOARD, factions="dealt").do("initiative 0", "initiative 1", "initiative 2")
    game.do("faction The Sorority", "faction Ceres", "faction Mars")
    game.draw("Aggression Blast Terraform Maneuver Training Invasion Invasion")
    game.draw("Blast Terraform Terraform Research Training Invasion Invasion")
    game.draw("Blast Terraform Deploy Maneuver Maneuver Training Invasion")
    game.do("play Maneuver", "play Training", "play Training")
    game.do("play Terraform", "play Research", "play Maneuver")
    game.do("play Training", "recon").draw("Aggression Deploy Maneuver").do("play Terraform")
    game.do("play Aggression", "play Maneuver", "ruse Blast")
    return game.do("ruse Blast", "play Terraform")


def test_the_planning_examples():
    game = planned()
    assert [game.levels(who) for who in (RED, GREEN, BLUE)] == [(1, 1)] * 3
    assert "Blue stacked Blast face down." in game.log(GREEN)
    assert "Blue stacked a card face down." in game.log(RED)
    game.do("play Deploy")
    assert game.hand(RED) == "Invasion Invasion"
    assert game.hand(GREEN) == "Aggression Blast Deploy Invasion Invasion Terraform"
    assert game.hand(BLUE) == "Invasion Maneuver"
    assert len(game.state.stack) == 14


def test_the_operations_examples():
    game = planned().do("play Deploy")

    # 7: Red reaches a planet, and the others train.
    assert game.prompt(RED) == "Your Maneuver: fly up to 2, or stay"
    game.do("fly 2,0")
    assert [game.levels(who) for who in (RED, GREEN, BLUE)] == [(1, 1), (2, 1), (2, 1)]

    # 8: Red settles, Green researches, and Mars is too weak to settle as it lands.
    game.do("settle 2,0")
    assert (game.colonies(RED), game.levels(GREEN)) == ("2,0", (2, 2))
    game.do("fly 0,2")
    assert game.colonies(BLUE) == ""

    # 9: Red trains, Green has no card, and Blue settles.
    assert (game.levels(RED), game.actor) == ((2, 1), BLUE)
    game.do("settle 0,2")
    assert game.colonies(BLUE) == "0,2"

    # 10: Red spends both points on a broadside. Green flies 3, at Technology 2 and not the
    # printed 3. Blue blasts Red from next door.
    assert gap(game, RED, BLUE) == 2
    game.do("broadside 2", "push -1,2")
    assert (game.ship(RED), game.ship(BLUE), game.actor) == ("0,2", "-1,2", GREEN)
    assert game.prompt(GREEN) == "Your Maneuver: fly up to 3, or stay"
    game.do("fly -3,0")
    assert gap(game, RED, BLUE) == 1
    game.do("blast 0", "push 2,2")
    assert game.player(RED).damage == 1

    # 11: Red's Blast has no target, Green settles, and Blue's Deploy only flies.
    assert (
        game.log()[-1]
        == "Red’s Blast fizzled: the nearest ship was 3 hexes away, and the range is 2."
    )
    game.do("settle -3,0", "fly -2,2")
    assert (game.colonies(GREEN), game.colonies(BLUE)) == ("-3,0", "0,2")
    assert game.player(BLUE).ship in game.state.board.sectors

    # 12: all stand at Military 2, and Red got there last.
    assert (game.state.round, game.state.initiative) == (2, (RED, BLUE, GREEN))
    assert Card.DAMAGE in game.player(RED).deck
    assert game.state.scores() == [1, 2, 2]
