"""The ten faction cards, laid over the board while they are being chosen."""

from functools import partial

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import tooltip
from rules.helios.factions import Faction
from rules.helios.state import GameState
from scenes.core.choices import hotspot
from scenes.helios import words
from scenes.helios.choices import HeliosChoices
from sprites.shapes import CLEAR

_ACROSS = 5
_TEXT = theme.Style("Inter-Medium", 18, 0.3)
_NAME = theme.Style("Exo2-Bold", 21, 0.3)


def draw(ui: Frame, area: FRect, state: GameState, choices: HeliosChoices | None) -> None:
    leaders = {player.faction: seat for seat, player in enumerate(state.players)}
    cards = partial(_draw_cards, ui, area, leaders, choices)
    ui.layer("factions", ui.rect, (area.copy(), leaders, choices), cards)


def _draw_cards(
    ui: Frame, area: FRect, leaders: dict[Faction | None, int], choices: HeliosChoices | None
) -> None:
    width = widgets.columns(area, _ACROSS)[0].w
    text = max(ui.paragraph_height(t, _TEXT, width - 18) for t in words.FACTIONS.values())
    name = max(ui.paragraph_height(faction.title, _NAME, width - 16) for faction in Faction)
    height = min(width * 0.7 + 30 + name + text, (area.h - widgets.GAP) / 2)
    for faction in Faction:
        y = area.centery - height - 6 + faction // _ACROSS * (height + 12)
        row = FRect(area.x, y, area.w, height)
        rect = widgets.columns(row, _ACROSS)[faction % _ACROSS]
        free = faction not in leaders
        about = partial(tooltip, faction.title, words.FACTION_RULES[faction])
        lit = ui.add(hotspot(choices, ("faction", faction), rect, about)) and free
        if lit:
            ui.halo(rect, theme.GOLD)
        edge = theme.GOLD if lit else theme.EDGE if free else theme.SEATS[leaders[faction]]
        ui.panel(rect, theme.SOLID, edge, 14, 2)
        art = FRect(rect.x + 6, rect.y + 6, width - 12, max(height - name - text - 30, 30))
        ui.picture(words.faction_picture(faction), art, 9)
        x, y = rect.x + 10, art.bottom + 8
        y += 4 + ui.paragraph(faction.title, _NAME, (x, y), width - 16)
        ui.paragraph(words.FACTIONS[faction], _TEXT, (x, y), width - 18, theme.MUTED)
        if not free:
            ui.panel(art, (6, 8, 20, 150), CLEAR, 9)
            ui.badge(leaders[faction], art.center, 26)
