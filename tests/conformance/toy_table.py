"""Caravan at the shared table: all that a game must write in `scenes/`, with borrowed art."""

from pathlib import Path

from engine.match.script import Do, Say, Script
from engine.ui import theme
from engine.ui.camera import HexCamera
from engine.ui.hotspots import tooltip
from rules.core.hexes import neighbours
from rules.core.language import _
from scenes.core.choices import Choices, Play
from scenes.core.course import Course
from scenes.core.game_table import GameTable
from scenes.core.hex_targets import HexTargets
from scenes.core.log import GameLog
from scenes.core.presentation import IntroPanel, Presentation
from scenes.core.render_state import AnimationSpec
from sprites import shapes
from tests.conformance.toy import CHEST

SKY, COVER = "helios/backdrop.jpg", "red_planet/cover.jpg"
SAND = (176, 132, 72)
ON_THE_BOARD = ("walk", "lay")


class CaravanLog(GameLog):
    def sentence(self, event):
        yours, theirs = {
            "draw": (_("You drew the {what}."), ""),
            "bid": (_("You bid {what}."), ""),
            "open bid": (_("You had bid {what}."), _("{name} had bid {what}.")),
            "roll": (
                _("You rolled {what[0]} and {what[1]}."),
                _("{name} rolled {what[0]} and {what[1]}."),
            ),
            "lay": (_("You laid a hex."), _("{name} laid a hex.")),
            "walk": (_("You walked."), _("{name} walked.")),
            "find": (_("You found the {what}."), _("{name} found the {what}.")),
            "ambush": (_("You sprang an ambush."), _("{name} sprang an ambush.")),
            "end": (_("You ended with {what}."), _("{name} ended with {what}.")),
        }[event.kind]
        return self.say(event, yours, theirs, what=event.what)

    def move(self, plan, events):
        return [line.text for line in self.lines(events)] or [_("Did nothing more.")]


class CaravanChoices(Choices):
    """Every move takes one press, so nothing is ever half chosen."""

    def offer(self, selection):
        for action in self.view.actions():
            yield ("hex", action[1:]) if action[0] in ON_THE_BOARD else action, Play((action,))


class Targets(HexTargets):
    def cells(self):
        actions = self.choices.view.actions() if self.choices else ()
        return [action[1:] for action in actions if action[0] in ON_THE_BOARD]

    def centre(self, cell):
        return self.camera.place(cell)

    def tooltip(self, cell):
        return tooltip(self.choices.plan(("hex", cell))[0][0].title())


class CaravanTable(GameTable):
    hand_height = 40

    def __init__(self, commands):
        super().__init__(commands)
        self.camera = HexCamera()
        self.targets = Targets(self.camera)

    def decide(self, render, previous):
        return CaravanChoices(render.view, self.commands, start=None)

    def progress(self, view):
        return f"Round {view.round} of {view.state.rounds}  ·  Most treasure wins"

    def draw_board(self, ui, layout, render):
        state, camera = render.view.state, self.camera
        camera.cover([near for cell in state.board for near in (cell, *neighbours(cell))])
        camera.attach(ui, layout.board)
        self.targets.declare(ui, render, self.choices(render))
        ui.sky(SKY)
        radius = ui.px(camera.radius * 0.96)
        for cell in state.board:
            ui.stamp(shapes.hexagon(radius, SAND), camera.place(cell))
        if state.chest:
            ui.icon("star", camera.place(CHEST), camera.radius, theme.GOLD)
        for cell in self.targets.cells():
            colour = theme.WHITE if cell == self.targets.pointed(ui) else theme.GOLD
            ui.stamp(shapes.hexagon(radius, theme.faded(colour, 40), colour, 2), camera.place(cell))
        for seat, cell in enumerate(state.pawns):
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
        actions = (action for action in render.view.actions() if action[0] not in ON_THE_BOARD)
        return [self.choices(render).button(" ".join(a).capitalize(), a) for a in actions]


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
    intro=[
        IntroPanel(COVER, "Lay hexes", "Each earns a coin, and a gem in hand is worth one more.")
    ],
    table=CaravanTable,
    log=CaravanLog,
    animation=lambda event, viewer: AnimationSpec(hold=0.4),
    course=Course(
        tutorial=TUTORIAL,
        demo=TUTORIAL,
        tips=(),
        rules=Path(__file__).with_name("toy_rules.md"),
        figures=(),
        topic=lambda event, view: "A turn",
        galleries=lambda setup: (),
    ),
)
