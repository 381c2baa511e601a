"""Caravan at the shared table: all that a game must write in `scenes/`, with borrowed art."""

from functools import partial
from pathlib import Path

from engine.match.script import Do, Say, Script
from engine.ui import theme
from engine.ui.camera import HexCamera
from engine.ui.hotspots import Hotspot, tooltip
from engine.ui.widgets import Button
from scenes.core.course import Course
from scenes.core.game_table import AnimationSpec, GameTable
from scenes.core.presentation import Basic, Presentation
from sprites import shapes
from tests.conformance.toy import CHEST

SKY, COVER = "helios/backdrop.jpg", "red_planet/cover.jpg"
SAND = (176, 132, 72)
ON_THE_BOARD = ("walk", "lay")


class CaravanTable(GameTable):
    """Each spot is named by the action that it plays, so `next_press` has nothing to work out."""

    hand_height = 40

    def __init__(self, attempt):
        super().__init__(attempt)
        self.camera = HexCamera()

    def animation(self, event, viewer):
        return AnimationSpec(hold=0.4)

    def progress(self, view):
        return f"Round {view.round} of {view.state.rounds}  ·  Most treasure wins"

    def draw_board(self, ui, layout, render):
        table, camera = render.view.state, self.camera
        moves = [action for action in offered(render) if action[0] in ON_THE_BOARD]
        camera.cover([*table.board, *(move[1:] for move in moves)])
        camera.attach(ui, layout.board)
        ui.sky(SKY)
        radius = ui.px(camera.radius * 0.96)
        for cell in table.board:
            ui.stamp(shapes.hexagon(radius, SAND), camera.place(cell))
        if table.chest:
            ui.icon("star", camera.place(CHEST), camera.radius, theme.GOLD)
        for move in moves:
            at, about = camera.place(move[1:]), partial(tooltip, move[0].title())
            press, shape = partial(self.attempt, move), partial(camera.inside, at)
            pointed = ui.add(Hotspot(move, camera.box(at), press, about, shape=shape))
            ui.stamp(shapes.lit_hexagon(radius, theme.WHITE if pointed else theme.GOLD, 40), at)
        for seat, cell in enumerate(table.pawns):
            x, y = camera.place(cell)
            ui.badge(seat, (x + 30 * seat - 45, y), 18)

    def seat_height(self, ui, render, seat, detail):
        return ui.line_height(theme.SMALL)

    def draw_seat(self, ui, rect, render, seat, detail):
        holds = "Holds a card" if render.view.state.hands[seat] else "Holds nothing"
        ui.text(holds, theme.SMALL, rect.midleft, theme.MUTED)

    def draw_hand(self, ui, layout, render):
        seat = render.view.seat
        if seat >= 0 and (card := render.view.state.hands[seat]):
            ui.text(f"You hold the {card}", theme.HEADING, layout.hand.center, align=0.5)

    def buttons(self, render):
        return [
            Button(" ".join(action).capitalize(), partial(self.attempt, action), name=action)
            for action in offered(render)
            if action[0] not in ON_THE_BOARD
        ]

    def next_press(self, ui, render, plan):
        return plan[0]


def offered(render):
    return render.view.actions() if render.live else ()


TUTORIAL = Script(
    seats=2,
    before=["chance: deal gem", "chance: deal gem", "chance: deal ambush"],
    steps=[
        Say("You lead a caravan. The most treasure wins."),
        Do("Bid high, to go first.", "0: bid high", "1: bid low", "chance: roll 1 2"),
        Do("Lay a hex. Each earns a coin.", "0: lay 0 1"),
    ],
)

PRESENTATION = Presentation(
    cover=COVER,
    tagline="Lay a road across the sands, and mind the ambush.",
    goal="Earn the most treasure.",
    minutes=(1, 2),
    score_unit="gold",
    tie_break="A tie is shared",
    basics=[Basic(COVER, "Lay hexes", "Each earns a coin, and a gem in hand is worth one more.")],
    table=CaravanTable,
    course=Course(
        tutorial=TUTORIAL,
        demo=TUTORIAL,
        tips=(),
        rules=Path(__file__).with_name("toy_rules.md"),
        figures=(),
        topic=lambda event, view: "A turn",
        galleries=lambda setup: (),
    ),
    unlogged={"stop": "Stopped.", "pass": "Let the caravan pass."},
)
