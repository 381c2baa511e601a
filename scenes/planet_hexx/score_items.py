"""The six edges of a finished game's mission file: what was uploaded, and what was missing."""

from functools import partial

from pygame import FRect, Vector2

from engine.ui.frame import Frame
from rules.core.language import _
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.pack import Card, HexType
from scenes.core.presentation import ScoreItem
from scenes.planet_hexx import faces, mission_file


def score_items(view: HexxView, seat: int, _log: object) -> list[ScoreItem]:
    player = view.state.players[seat]
    cards = [view.state.card(card) for card in player.uploads if card is not None]
    filled, empty = _("It filled the edge marked {type}."), _("This edge was still empty.")
    return [
        *(ScoreItem(c.name, 1, filled.format(type=c.type.label), partial(_hex, c)) for c in cards),
        *(ScoreItem(kind.label, 0, empty, partial(_socket, kind)) for kind in player.needs),
    ]


def _hex(card: Card, ui: Frame, box: FRect) -> None:
    ui.stamp(faces.thumbnail(card, ui.px(box.w / 2)), box.center)


def _socket(kind: HexType, ui: Frame, box: FRect) -> None:
    mission_file.draw_socket(ui, kind, Vector2(box.center), box.w / 2)
