"""The HEXALT table on small positions: clicks, previews, refusals and every animation."""

from dataclasses import replace

import pygame
import pytest

from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import seat_players
from rules.core.events import Event
from rules.hexalt import building, events
from rules.hexalt.actions import END, Verb
from scenes.core import flourish
from scenes.games import PRESENTATIONS
from scenes.hexalt import animations
from sprites.pictures import FOLDER
from tests.hexalt.kit import HEXALT, Game, choosing, playing
from tests.scenes.driver import Driver

LAUNCHER = "2r!*R 1 1g 2 1g^ Gg ."
FLOWER = """
     1  1
   1r  1  1
     1  .
"""


class Seat(Driver):
    """Red, a person, at a position that is written as text. Green is a person too."""

    def __init__(self, home, sea, size=(1024, 640), speed="instant", **position):
        super().__init__(home, size, speed=speed)
        self.game = playing(sea, **position)
        state = self.game.state
        seats = seat_players(["human"] * len(state.players))
        game = replace(HEXALT, start=lambda setup: state.copy())
        self.sit(Match(game, set_up(HEXALT, len(seats), {}), seats, seed=1))

    def hex(self, name):
        return "hex", self.game.cell(name)

    def press(self, *names):
        for name in names:
            self.click(("tool", name) if isinstance(name, Verb) else self.spot_of(name))
        return self

    def spot_of(self, name):
        return self.hex(name) if isinstance(name, str) and "," in name else name

    def over(self, name):
        return self.point(self.hex(name)).tooltip

    @property
    def played(self):
        return [entry.text for entry in self.match.history]

    @property
    def now(self):
        return Game(self.match.view(0).state)


def test_one_click_places_sails_and_lands_and_one_undo_takes_it_back(home):
    seat = Seat(home, "R . 1 1 .", dice=(2, 3))
    assert seat.over("1,0").startswith("Place a marble and move here: 4 moves")
    assert seat.press("1,0").now.row() == ". R 1 1r ."
    assert seat.press("Undo").now.row() == "R . 1 1 ."


def test_the_marble_that_moved_stays_in_hand_until_another_is_chosen(home):
    seat = Seat(home, "1r 1 1 1 1r").press("2,0", "1,0", "0,0")
    assert seat.now.row() == "1r 1 1r 1 1"
    assert seat.press("-2,0", "-1,0").now.row() == "1 1r 1r 1 1"


def test_a_push_is_foretold_and_on_touch_takes_a_second_tap(home):
    seat = Seat(home, "1r 1 1g . .")
    seat.tap(seat.hex("0,0"))
    assert seat.played == []
    assert "Push: 2 moves" in seat.tooltip
    assert "into the ocean. / +6 glory" in seat.tooltip
    assert seat.tap(seat.hex("0,0")).now.row() == "1 1 1r . ."


def test_arrow_keys_cross_the_board_from_the_marble_in_hand(home):
    seat = Seat(home, FLOWER).key(pygame.K_b, pygame.K_m, pygame.K_TAB)
    assert seat.controls.focus == seat.hex("-1,0")
    assert seat.key(pygame.K_DOWN, pygame.K_RETURN).played == ["walk -1,0 -1,1"]


def test_building_goes_on_until_it_is_stopped(home):
    seat = Seat(home, "1 1r . . .").press(Verb.BUILD, "0,0", "-1,1", "cancel", "0,0")
    assert seat.played == ["build 0,0", "build -1,1", "walk -1,0 0,0"]


RINGED = """
    .  1  1  .
  .  1r  1  1  R
    .  1  1  .
"""


def test_build_stays_on_after_a_stack_an_undo_or_a_press_on_a_piece(home):
    seat = Seat(home, RINGED)
    for name in (("tool", Verb.BUILD), *map(seat.hex, ("0,0", "2,0", "-1,0")), "Undo"):
        assert seat.click(name).scenes.top._game_table.last_choices.selection.tool is Verb.BUILD
    assert seat.played == []


def test_sail_stays_on_while_the_boat_is_empty(home):
    seat = Seat(home, "1r 1 R . .").press(Verb.SAIL, "1,0", "0,0")
    assert seat.played == ["sail 1,0", "sail 0,0"]


def test_escape_puts_a_tool_down_before_it_opens_the_menu(home):
    seat = Seat(home, "1 1r . . .").key(pygame.K_b, pygame.K_ESCAPE)
    assert (seat.scene, seat.has("cancel")) == ("TableScene", False)
    assert seat.key(pygame.K_ESCAPE).scene == "Pause"


def test_land_that_is_repainted_in_part_looks_as_if_painted_whole(home):
    def board(seat):
        seat.app.settings.reduced_motion = True
        seat.point("Menu").frames(12)
        around = pygame.Rect(0, 0, 300, 240).move_to(center=seat.pixel(seat.hex("0,0")))
        return pygame.image.tobytes(seat.surface.subsurface(around), "RGB")

    built = Seat(home, "1 1r . 1 .", dice=(2, 3)).press(Verb.BUILD, "0,0", "cancel")
    assert board(built) == board(Seat(home, "1 1r 1 1 .", dice=(2, 2)))


def test_the_land_follows_a_drag_at_once_and_when_it_rests(home):
    seat = Seat(home, ". . 1 . .")
    seat.point(seat.hex("0,0")).send(pygame.Event(pygame.MOUSEWHEEL, y=3)).point("Menu")
    seat.spot("board").drag(pygame.Vector2(0, 105))
    for frames in (1, 12):
        x, y = seat.frames(frames).pixel(seat.hex("0,0"))
        sand, sea = (seat.surface.get_at((x + 25, y - up)) for up in (0, 75))
        assert sand.r > sand.b and sea.b > sea.r


def test_a_head_start_is_shown_and_explained_in_the_first_round(home):
    driver = Driver(home).begin(HEXALT, set_up(HEXALT, 2, {}), "human,easy").until_asked()
    start = driver.match.view(0).scores()[1]
    assert f"Head start / Starts with {start} glory" in driver.point(("name", 1)).tooltip
    assert f"head start of {start}" in driver.point(("glory", 1)).tooltip
    assert "Head start" not in driver.point(("name", 0)).tooltip
    driver.click(END).click("confirm").frames(2).until_asked()
    assert "Head start" not in driver.point(("name", 1)).tooltip


def test_every_marble_that_scores_is_seen_to_pay(home, monkeypatch):
    labels = set()
    monkeypatch.setattr(flourish, "callout", lambda ui, at, text, *_: labels.add(text))
    seat = Seat(home, "1g 2g 3g . .", speed="fast").press(END, "confirm")
    seat.until(lambda: seat.controller.playback.caught_up)
    assert {"+1", "+2", "+3"} <= labels


def test_a_move_is_foretold_with_its_change_in_glory(home):
    seat = Seat(home, "1 2r 3 2 1r")
    assert "rises from 3 to 4" in seat.over("0,0")
    assert "falls from 3 to 2" in seat.over("-2,0")
    assert "glory" not in seat.over("1,0")
    assert "Each marble here wins 1 glory" in seat.over("2,0")


def test_without_glory_the_score_counts_marbles():
    units = [
        PRESENTATIONS["hexalt"].unit(set_up(HEXALT, 2, {"glory": glory})) for glory in ("on", "off")
    ]
    assert units == ["glory", "marbles"]


def test_a_refused_build_marks_the_missing_neighbour(home):
    seat = Seat(home, FLOWER, (1280, 720)).press(Verb.BUILD)
    x, y = seat.pixel(seat.hex("0,1"))
    water = seat.surface.get_at((x - 20, y))
    assert building.UNSUPPORTED in seat.over("0,0")
    assert seat.surface.get_at((x - 20, y)).r > water.r + 40
    assert seat.press("0,0").notice == building.UNSUPPORTED


@pytest.mark.parametrize(
    ("sea", "presses", "reason"),
    [
        ("1r 1 1 1 1 1 1", ["3,0"], "That takes 6 moves, and you have 4 left."),
        ("1r . . . .", ["0,0"], "cannot walk on water"),
        ("1r 1g^ 1 . .", ["-1,0"], "under a dome cannot be pushed"),
        ("1r Gg . . .", ["-1,0"], "on a boat cannot be pushed"),
        ("R 1 1 1 1", ["2,0"], "After placing a marble: That takes 4 moves"),
        ("R 1 1r . .", [Verb.SAIL, "-1,0"], "cannot sail over land"),
        ("1r 1 1 . .", [Verb.BUILD, "2,0"], "only next to one of your marbles"),
        ("R . . . .", [Verb.BUILD], "only next to one of your marbles"),
        ("1r 1 1 . .", [Verb.REACTOR], "exactly 2 tiles"),
        ("1r 1 1 2 .", [Verb.REACTOR], "only next to one of your marbles"),
        ("1r 1 1 . .", [Verb.DOME], "costs 1 uranium"),
        ("1r 1 1 . .", [Verb.EXALT], "costs 3 uranium"),
        ("R_ . . . .", [Verb.PLACE], "Unsink it first"),
        (LAUNCHER, ["1,0"], "4 hexes from your reactor"),
        (LAUNCHER, [Verb.WALK], "must launch first"),
    ],
)
def test_a_refused_step_says_why(home, sea, presses, reason):
    seat = Seat(home, sea, dice=(2, 2)).press(*presses)
    assert reason in seat.notice
    assert seat.played == []


@pytest.mark.parametrize("sea", ["R_ 1r 2*G 1g! Gg", "Rg . 1 . .", "1r^ 1r! 1g 1g 3", LAUNCHER])
def test_every_hex_either_acts_or_has_a_reason_with_every_tool(sea):
    view = playing(sea, dice=(2, 2), red={"uranium": 4}).state.view(0)
    for tool in (Verb.WALK, Verb.SAIL, Verb.BUILD, Verb.REACTOR, Verb.DOME, Verb.EXALT):
        choices = choosing(view, tool)
        for cell in range(len(view.state.heights)):
            if not choices.lit(("hex", cell)):
                reason = choices.refusal(("hex", cell))
                assert reason.endswith(".") and "not one of your choices" not in reason


@pytest.mark.parametrize(
    ("sea", "presses"),
    [
        ("1r 2*R 1 . .", ["-1,0", END]),
        ("1r 1 1 1 2*G", ["2,0"]),
        ("Rr . . . .", [Verb.PLACE]),
        ("1r 1 . . .", [END]),
        ("R 1 2r . .", [END]),
        ("1r 1 1g . .", ["-1,0", END]),
    ],
    ids=[
        "overheat",
        "last move onto a reactor",
        "own marble overboard",
        "wasted turn",
        "a marble could land",
        "push",
    ],
)
def test_a_costly_slip_is_asked_about_first(home, sea, presses):
    seat = Seat(home, sea, dice=(2, 2)).press(*presses)
    assert seat.scene == "ConfirmMove"
    assert len(seat.played) == len(presses) - 1
    assert len(seat.press("confirm").played) >= len(presses)


def test_a_launch_takes_the_die_that_leaves_more_moves_unless_one_is_chosen(home):
    seat = Seat(home, LAUNCHER, dice=(3, 5))
    assert seat.over("-1,0").startswith("Launch with the 3 / You then have 5 moves.")
    assert "dome breaks" in seat.over("1,0")
    assert "boat sinks" in seat.over("2,0")
    assert seat.press(("die", 1), "-1,0").played == ["launch 5 -1,0"]


def test_a_rivals_launch_range_is_shown_with_its_odds(home):
    seat = Seat(home, "2g!*G 1 1 1r 1")
    assert "56% of rolls reach it" in Seat(home, "2g!*G 1 1 1 1 1r 1").over("2,0")
    assert "75% of rolls reach it" in seat.over("2,0")


def test_no_hex_hides_behind_the_tallest_stack(home):
    seat = Seat(home, "1 1 3r 2g*G 1")
    for spot in [spot for spot in seat.controls.hotspots if spot.name[0] == "hex"]:
        centre = pygame.Vector2(spot.rect.center)
        assert [s.name for s in seat.controls.hotspots[1:] if s.covers(centre)] == [spot.name]


def test_people_take_turns_with_no_cover_as_nothing_is_secret(home):
    seat = Seat(home, "1r 1 . . .").press("-1,0", END).frames(2)
    assert (seat.scene, seat.controller.viewer) == ("TableScene", 1)


def test_the_water_moves_unless_motion_is_reduced(home):
    seat = Seat(home, "1r 1 . . .").frames(20)
    corner = pygame.Rect(seat.pixel(seat.hex("0,3")), (30, 30))

    def changes():
        before = pygame.image.tobytes(seat.surface.subsurface(corner), "RGB")
        return before != pygame.image.tobytes(seat.frames(9).surface.subsurface(corner), "RGB")

    assert changes()
    seat.app.settings.reduced_motion = True
    seat.frames(10)  # The sea is renewed in strips, so it takes a moment to stop.
    assert not changes()


STORIES = [
    ("R . 1 2 1", {}, ["0,0", Verb.REACTOR, "1,0", Verb.BUILD, "0,1"]),
    ("1r 1g . . .", {"green": {"reserve": 0}}, ["-1,0"]),
    ("Rr . . . .", {}, [Verb.PLACE, "confirm"]),
    ("R_ 1r 2*G 1g^ 2g", {}, [Verb.UNSINK, "0,0", END, "confirm"]),
    (
        "1r 1r 2*R . .",
        {"red": {"uranium": 3, "waiting": 1}},
        ["-1,0", "0,0", Verb.EXALT, "0,0", Verb.DOME, "-2,0"],
    ),
    *((LAUNCHER, {}, [cell]) for cell in ("-1,0", "0,0", "1,0", "2,0")),
]


def kinds(ancestor=Event):
    for kind in ancestor.__subclasses__():
        if getattr(events, kind.__name__, None) is kind:
            yield from [] if kind.__name__.startswith("_") else [kind]
            yield from kinds(kind)


def by_a_rival(kind):
    event = object.__new__(kind)
    object.__setattr__(event, "seat", 1)
    return event


def test_every_event_has_a_cue_whose_sound_exists():
    sounds = {animations.animation(by_a_rival(kind), 0).sound for kind in kinds()} - {""}
    assert len(sounds) > 15
    assert sounds <= {file.stem for file in (FOLDER / "sounds").iterdir()}


def test_what_happens_on_the_board_is_played_out_over_time(home):
    frames = {}
    for sea, position, presses in STORIES:
        seat = Seat(home, sea, (640, 400), "fast", **position)
        for name in presses:
            seat.press(name)
            while seat.scene == "TableScene" and not seat.controller.playback.caught_up:
                render = seat.controller.render()
                frames.setdefault(type(render.event).__name__, set()).add(render.t)
                seat.send()
    moved = {kind for kind, moments in frames.items() if len(moments) > 1}
    assert moved >= {
        *("Placed", "Sailed", "Walked", "Pushed", "Drowned", "Overboard", "Unsunk", "Built"),
        *("ReactorBuilt", "UraniumCollected", "Exalted", "Primed", "Domed", "DomeLifted"),
        *("Launched", "Crushed", "TileShattered", "DomeBroken", "BoatSunk", "Landed", "Returned"),
        *("Overheated", "BountyScored", "HeightScored", "KnockedOut", "WonBySurvival", "Rolled"),
    }


def test_a_panel_tells_a_marble_in_a_boat_from_one_on_land(home):
    def marbles(sea):
        seat = Seat(home, sea).frames(3)
        scale = seat.surface.width / seat.controls.units.x
        box = pygame.Rect([side * scale for side in seat.spot(("marbles", 0)).rect])
        return pygame.image.tobytes(seat.surface.subsurface(box), "RGB")

    assert marbles("R . 1r 1") == marbles("R . 1 1r") != marbles("Rr . 1 1")
