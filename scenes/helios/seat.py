"""Drawing a seat's panel: its two tracks, its cubes and its cards."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import BLEND_RGB_MULT, FRect, Surface

from engine.ui import theme, widgets
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip, tooltip
from rules.core.language import _, ngettext, shown
from rules.helios import levels, scoring
from rules.helios.cards import Card
from rules.helios.contract import HeliosView
from rules.helios.levels import TOP_LEVEL, Track
from rules.helios.state import Player
from scenes.core.render_state import RenderState
from scenes.helios import words
from sprites import pictures, shapes
from sprites.cache import cached

PEOPLES_UNLOCKS, OWN_UNLOCKS, PIPS, NUMBERS = DETAILS = range(4)
_EMPTY = (44, 53, 92)
_UNLOCK = theme.Style("Inter-Medium", 18, 0.5)
_CUBE = 22


def height(ui: Frame, render: RenderState[HeliosView], seat: int, detail: int) -> float:
    rows = (2 if detail == NUMBERS else 3) * _row(ui, detail)
    return rows + 2 * _note(ui, render, seat, detail) + 2


def draw(ui: Frame, rect: FRect, render: RenderState[HeliosView], seat: int, detail: int) -> None:
    view, note = render.counted, _note(ui, render, seat, detail)
    player, row = view.state.players[seat], FRect(rect.x, rect.y, rect.w, _row(ui, detail))
    halves = widgets.columns(row, 2)
    ui.add(Hotspot(("tracks", seat), row.move_to(h=rect.h - row.h - 2), focusable=False))
    for track in Track:
        box = halves[track] if detail == NUMBERS else row.copy()
        about = partial(_track_tooltip, view, seat, track)
        _add_tooltip(ui, ("track", seat, track), box.move_to(h=box.h + note), rect, about)
        width = ui.text(track.short, theme.SMALL, box.midleft, theme.MUTED)
        level, colour = str(player.level(track)), words.TRACK_COLOURS[track]
        if detail == NUMBERS:
            ui.text(level, theme.STRONG, (box.x + width + 10, box.centery), colour)
            continue
        left = max(ui.measure(each.short, theme.SMALL) for each in Track) + ui.grown(36)
        ui.text(level, theme.STRONG, (box.x + left - ui.grown(17), box.centery), colour, 0.5)
        pips = FRect(box.x + left, box.y, box.w - left, box.h)
        _draw_pips(ui, pips, seat, player, track, ringed=bool(note))
        if note:
            text = _next(player, track)
            x = max(min(pips.x + 2, rect.right - ui.measure(text, _UNLOCK)), rect.x)
            ui.text(text, _UNLOCK, (x, row.bottom + note / 2 - 2), theme.MUTED, room=rect.w)
        row.y += row.h + note
    _draw_stock(ui, row.move_to(bottom=rect.bottom), view, seat)


def _row(ui: Frame, detail: int) -> float:
    return ui.grown(26 if detail == PEOPLES_UNLOCKS else 24, 0.6)


def _note(ui: Frame, render: RenderState[HeliosView], seat: int, detail: int) -> float:
    """The height of the line that names the next unlock. A bot's is only in its tooltip."""
    person = detail == PEOPLES_UNLOCKS and render.seats[seat].is_person
    return ui.grown(22, 0.5) * (person or (detail == OWN_UNLOCKS and seat == render.view.viewer))


def _draw_pips(
    ui: Frame, rect: FRect, seat: int, player: Player, track: Track, *, ringed: bool
) -> None:
    level, size = player.level(track), ui.pixels(rect).size
    filled = ui.tween(("level", seat, track), level, 7)
    ui.stamp(_pips(size, track, int(filled + 0.5), player.ceiling(track), ringed), rect.center)
    if abs(filled - level) > 0.02:
        at = rect.x + (level - 0.5) * rect.w / TOP_LEVEL, rect.centery
        ui.glow(at, 40, words.TRACK_COLOURS[track], min(abs(filled - level) * 4, 1))


@cached
def _pips(size: tuple[int, int], track: Track, reached: int, ceiling: int, ringed: bool) -> Surface:
    """A track's image. Levels above its cap are darker, and its next unlock may be ringed."""
    strip, colour = Canvas(shapes.blank(size), scale=1), words.TRACK_COLOURS[track]
    step, upcoming = size[0] / TOP_LEVEL, ringed and levels.next_unlock(track, reached)
    radius = round(min(step * 0.46, size[1] * 0.42))
    for level in range(1, TOP_LEVEL + 1):
        edge = colour if level == upcoming else shapes.CLEAR
        empty = shapes.hexagon(radius - 1, _EMPTY if level <= ceiling else theme.WELL, edge, 1)
        pip = shapes.hexagon(radius, colour) if level <= reached else empty
        strip.stamp(pip, ((level - 0.5) * step, size[1] / 2))
    return strip.surface


def _next(player: Player, track: Track) -> str:
    if upcoming := levels.next_unlock(track, player.level(track)):
        return _("At {upcoming}: {unlocked}").format(
            upcoming=upcoming, unlocked=words.unlocked(levels.unlocks(track, upcoming), upcoming)
        )
    if player.ceiling(track) < TOP_LEVEL:
        return _("Stops at {ceiling} until Tech {weapons_engineering}").format(
            ceiling=player.ceiling(track), weapons_engineering=levels.WEAPONS_ENGINEERING
        )
    return _("All unlocked")


def _draw_stock(ui: Frame, row: FRect, view: HeliosView, seat: int) -> None:
    """Draw from the right: Recon, Ruse, the sizes of the piles, and then the cubes."""
    player = view.state.players[seat]
    x, y, gap = row.right, row.centery, 10

    def claim(name: Hashable, width: float, about: Callable[[], Tooltip]) -> float:
        box = FRect(x - width - gap / 2, row.y, width + gap, row.h)
        _add_tooltip(ui, (name, seat), box, row, about)
        return x - width - gap

    numbers = 3 + bool(player.spent) + bool(player.damage)
    room = max(row.w - ui.grown(44, 0.2) * numbers - 2 * gap, 118)
    both = sum(ui.measure(card.title, _UNLOCK) for card in (Card.RECON, Card.RUSE))
    for card, ready in ((Card.RECON, player.has_recon), (Card.RUSE, player.has_ruse)):
        ink = theme.MUTED if ready else theme.FAINT
        share = ui.measure(card.title, _UNLOCK) / both
        width = ui.text(card.title, _UNLOCK, (x, y), ink, 1, room * share)
        if not ready:
            ui.panel(FRect(x - width - 2, y, width + 4, 2), theme.FAINT, shapes.CLEAR, 1)
        title = (
            _("{card}: ready").format(card=card.title)
            if ready
            else _("{card}: used this round").format(card=card.title)
        )
        x = claim(card, width, partial(tooltip, title, words.CARDS[card].full))
    counts = [
        ("cards", len(player.hand), theme.MUTED, partial(_cards_tooltip, player)),
        ("deck", len(player.deck), theme.MUTED, partial(_deck_tooltip, player)),
    ]
    if player.spent:
        colour = words.CARDS[Card.INVASION].colour
        counts.append(("shield", len(player.spent), colour, partial(_spent_tooltip, player)))
    if player.damage:
        about = partial(_damage_tooltip, player, own=seat == view.viewer)
        counts.append(("bolt", player.damage, theme.WARNING, about))
    for icon, count, colour, about in counts:
        width = ui.text(str(count), _UNLOCK, (x, y), colour, 1) + 22
        ui.icon(icon, (x - width + 10, y), 17, colour)
        x = claim(icon, width, about)
    ui.stamp(_plain_cube(seat, ui.px(_CUBE)), (row.x + _CUBE / 2, y))
    ui.text(str(player.supply), _UNLOCK, (row.x + _CUBE + 3, y), theme.MUTED)
    claim(
        "cubes",
        x - row.x,
        partial(
            tooltip,
            ngettext("{count} colony cube left", "{count} colony cubes left", player.supply).format(
                count=player.supply
            ),
        ),
    )


@cached
def _plain_cube(seat: int, width: int) -> Surface:
    """A cube without its owner's emblem, which would be too small to see."""
    cube = pictures.sprite("helios/cube.paint.png", width).copy()
    cube.fill(theme.SEATS[seat], special_flags=BLEND_RGB_MULT)
    cube.blit(pictures.sprite("helios/cube.png", width))
    return cube


def _add_tooltip(
    ui: Frame, name: Hashable, rect: FRect, row: FRect, about: Callable[[], Tooltip]
) -> None:
    """Add a hotspot whose tooltip keeps clear of the whole row."""
    beside = row.move_to(centery=rect.centery).inflate(16, 0)
    ui.add(Hotspot(name, rect, tooltip=lambda: about()._replace(beside=beside), tab_stop=False))


def _cards_tooltip(player: Player) -> Tooltip:
    return tooltip(
        ngettext("{count} card in hand", "{count} cards in hand", len(player.hand)).format(
            count=len(player.hand)
        ),
        _("Each round begins with a fresh hand of {hand_size}.").format(hand_size=player.hand_size),
    )


def _deck_tooltip(player: Player) -> Tooltip:
    """A rival's cards are hidden in the view, so they are only counted."""
    deck, gone = player.deck, player.jettisoned
    title = ngettext("{count} card in the deck", "{count} cards in the deck", len(deck))
    lines = []
    if deck and Card.HIDDEN not in deck:
        lines.append(_("Not drawn yet: {cards}.").format(cards=words.pile_names(deck)))
    if Card.HIDDEN in gone:
        text = ngettext("{count} card was jettisoned.", "{count} cards were jettisoned.", len(gone))
        lines.append(text.format(count=len(gone)))
    elif gone:
        lines.append(_("Jettisoned for good: {cards}.").format(cards=words.pile_names(gone)))
    return tooltip(title.format(count=len(deck)), *lines)


def _spent_tooltip(player: Player) -> Tooltip:
    count = len(player.spent)
    title = ngettext("{count} Invasion card spent", "{count} Invasion cards spent", count)
    return tooltip(title.format(count=count), _("A card spent in defence returns next round."))


def _damage_tooltip(player: Player, *, own: bool) -> Tooltip:
    unsure = [_("Some may have been jettisoned in secret.")] * bool(player.jettisoned and not own)
    return tooltip(
        _("{damage} Damage").format(damage=player.damage), _("Each costs 1 VP at the end."), *unsure
    )


def _track_tooltip(view: HeliosView, seat: int, track: Track) -> Tooltip:
    player = view.state.players[seat]
    if track is Track.MILITARY:
        use = _("It wins invasions and ties. The weakest plays first each round.")
    else:
        use = _("Movement is {movement}. The best Technology scores 1 VP at the end.").format(
            movement=player.movement
        )
        if scoring.supreme(view.state) == (seat,):
            use += " " + _("This is the best now.")
    lines = [(use, theme.MUTED)]
    for level in range(2, TOP_LEVEL + 1):
        if gains := levels.unlocks(track, level):
            colour = theme.GOLD if level <= player.level(track) else theme.FAINT
            lines.append((f"{level}: {words.unlocked(gains, level)}", colour))
    return Tooltip(f"{shown(track.title)} {player.level(track)}", lines, words.TRACK_COLOURS[track])
