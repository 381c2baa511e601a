"""A seat's belongings: its two tracks, its cubes and its cards."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect, Surface

from engine.ui import theme, widgets
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.spots import Spot, Tip, tip
from rules.core.events import plural
from rules.helios import levels, scoring
from rules.helios.cards import Card
from rules.helios.levels import TOP_LEVEL, Track
from rules.helios.state import HeliosView
from rules.helios.table import Player
from scenes.helios import words
from scenes.helios.pieces import cube_image
from sprites import shapes
from sprites.cache import cached

ALL_UNLOCKS, OWN_UNLOCKS, PIPS, NUMBERS = DETAILS = range(4)
_EMPTY = (44, 53, 92)


def height(ui: Frame, view: HeliosView, seat: int, detail: int) -> float:
    tracks = _row(ui) * (1 if detail == NUMBERS else 2)
    return tracks + 2 * _note(ui) * _shows_unlocks(view, seat, detail) + _row(ui) + 4


def draw(ui: Frame, rect: FRect, view: HeliosView, seat: int, detail: int) -> None:
    player, row = view.table.players[seat], FRect(rect.topleft, (rect.w, _row(ui)))
    halves = widgets.columns(row, 2)
    ui.add(
        Spot(("tracks", seat), FRect(rect.topleft, (rect.w, rect.h - row.h - 4)), focusable=False)
    )
    for track in Track:
        box = halves[track] if detail == NUMBERS else row.copy()
        whole = FRect(box.topleft, (box.w, box.h + _note(ui) * _shows_unlocks(view, seat, detail)))
        _explain(ui, ("track", seat, track), whole, rect, partial(_track_tip, view, seat, track))
        name = words.TRACK_NAMES[track]
        width = ui.text(name, theme.SMALL, box.midleft, theme.MUTED)
        level, colour = str(player.level(track)), words.TRACK_COLOURS[track]
        if detail == NUMBERS:
            ui.text(level, theme.STRONG, (box.x + width + 10, box.centery), colour)
            continue
        ui.text(level, theme.STRONG, box.midright, align=1)
        left = ui.measure(words.TRACK_NAMES[Track.MILITARY], theme.SMALL) + 10
        pips = FRect(box.x + left, box.y, box.w - left - ui.grown(28), box.h)
        _draw_pips(ui, pips, seat, player, track)
        row.y += row.h
        if _shows_unlocks(view, seat, detail):
            at = rect.x, row.y + _note(ui) / 2 - 2
            ui.text(_next(player, track), theme.SMALL, at, theme.MUTED, room=rect.w)
            row.y += _note(ui)
    _draw_stock(ui, row.move_to(bottom=rect.bottom), view, seat)


def _row(ui: Frame) -> float:
    return ui.grown(27, 0.6)


def _note(ui: Frame) -> float:
    return ui.grown(22)


def _shows_unlocks(view: HeliosView, seat: int, detail: int) -> bool:
    return detail == ALL_UNLOCKS or (detail == OWN_UNLOCKS and seat == view.seat)


def _draw_pips(ui: Frame, rect: FRect, seat: int, player: Player, track: Track) -> None:
    level, size = player.level(track), ui.pixels(rect).size
    filled = ui.glide(("level", seat, track), level, 7)
    ui.stamp(_pips(size, track, int(filled + 0.5), player.ceiling(track)), rect.center)
    if abs(filled - level) > 0.02:
        at = rect.x + (level - 0.5) * rect.w / TOP_LEVEL, rect.centery
        ui.glow(at, 40, words.TRACK_COLOURS[track], min(abs(filled - level) * 4, 1))


@cached
def _pips(size: tuple[int, int], track: Track, reached: int, ceiling: int) -> Surface:
    """A track, with its next unlock ringed and any levels beyond its cap sunk."""
    strip, colour = Canvas(shapes.blank(size), scale=1), words.TRACK_COLOURS[track]
    step, upcoming = size[0] / TOP_LEVEL, levels.next_unlock(track, reached)
    radius = round(min(step * 0.48, size[1] * 0.42))
    for level in range(1, TOP_LEVEL + 1):
        edge = colour if upcoming and level == upcoming[0] else shapes.CLEAR
        empty = shapes.hexagon(radius - 1, _EMPTY if level <= ceiling else theme.WELL, edge, 1)
        pip = shapes.hexagon(radius, colour) if level <= reached else empty
        strip.stamp(pip, ((level - 0.5) * step, size[1] / 2))
    return strip.surface


def _next(player: Player, track: Track) -> str:
    if upcoming := levels.next_unlock(track, player.level(track)):
        return f"At {upcoming[0]}: {', '.join(upcoming[1])}"
    if player.ceiling(track) < TOP_LEVEL:
        return f"Stops at {player.ceiling(track)} until Tech {levels.WEAPONS_ENGINEERING}"
    return "All unlocked"


def _draw_stock(ui: Frame, row: FRect, view: HeliosView, seat: int) -> None:
    player = view.table.players[seat]
    x, y, gap = row.x, row.centery, ui.grown(14, 0.2)
    counts = (
        ("cubes", player.supply, partial(tip, f"{plural(player.supply, 'colony cube')} left")),
        ("cards", len(player.hand), partial(_cards_tip, player)),
        ("bolt", player.damage, partial(_damage_tip, player, own=seat == view.seat)),
    )
    for icon, count, about in counts:
        colour = theme.WARNING if icon == "bolt" and count else theme.MUTED
        if icon == "cubes":
            ui.stamp(cube_image(seat, ui.px(22)), (x + 11, y))
        else:
            ui.icon(icon, (x + 11, y), 18, colour)
        width = 26 + ui.text(str(count), theme.SMALL, (x + 26, y), colour)
        _explain(ui, (icon, seat), FRect(x - gap / 2, row.y, width + gap, row.h), row, about)
        x += width + gap
    x = row.right
    for card, ready in ((Card.RECON, player.has_recon), (Card.RUSE, player.has_ruse)):
        text = words.CARDS[card]
        width = ui.text(card.title, theme.LABEL, (x, y), text.colour if ready else theme.FAINT, 1)
        if not ready:
            ui.panel(FRect(x - width - 2, y, width + 4, 2), theme.FAINT, shapes.CLEAR, 1)
        about = partial(tip, f"{card.title}: {'ready' if ready else 'used this round'}", text.full)
        _explain(ui, (card, seat), FRect(x - width, row.y, width, row.h), row, about)
        x -= width + gap


def _explain(ui: Frame, name: Hashable, rect: FRect, row: FRect, about: Callable[[], Tip]) -> None:
    """The tip stands clear of the whole row."""
    beside = row.move_to(centery=rect.centery).inflate(16, 0)
    ui.add(Spot(name, rect, tip=lambda: about()._replace(beside=beside), tab_stop=False))


def _cards_tip(player: Player) -> Tip:
    return tip(
        f"{plural(len(player.hand), 'card')} in hand",
        f"{len(player.deck)} undrawn, {len(player.jettisoned)} jettisoned.",
        f"Each round begins with a fresh hand of {player.hand_size}.",
    )


def _damage_tip(player: Player, *, own: bool) -> Tip:
    unsure = ["Some may have been jettisoned in secret."] * bool(player.jettisoned and not own)
    return tip(f"{player.damage} Damage", "Each costs 1 VP at the end.", *unsure)


def _track_tip(view: HeliosView, seat: int, track: Track) -> Tip:
    player = view.table.players[seat]
    if track is Track.MILITARY:
        use = "It wins invasions and ties. The weakest plays first each round."
    else:
        best = " This is the best now." * (scoring.supreme(view.table) == (seat,))
        use = f"Movement is {player.movement}. The best Technology scores 1 VP at the end.{best}"
    lines = [(use, theme.MUTED)]
    for level in range(2, TOP_LEVEL + 1):
        if gains := levels.unlocks(track, level):
            reached = level <= player.level(track)
            lines.append((f"{level}: {', '.join(gains)}", theme.GOLD if reached else theme.FAINT))
    return Tip(f"{track.title} {player.level(track)}", lines, words.TRACK_COLOURS[track])
