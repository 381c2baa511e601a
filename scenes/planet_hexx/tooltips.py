"""The tooltips that say what a press on a cell or a card would do."""

from engine.ui import theme
from engine.ui.hotspots import Tooltip, tooltip
from rules.core.errors import listed
from rules.core.hexes import Hex
from rules.core.language import _, ngettext
from rules.planet_hexx import queries, reach
from rules.planet_hexx.actions import FACES, Verb
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.data import amount_text
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.pack import Icon
from rules.planet_hexx.placing import spot_refusal
from rules.planet_hexx.routes import Route
from rules.planet_hexx.state import GameState
from rules.planet_hexx.surprises import surprise_refusal
from scenes.core.render_state import RenderState
from scenes.planet_hexx import palette
from scenes.planet_hexx.choices import HexxChoices
from scenes.planet_hexx.log import HexxLog
from sprites.shapes import Colour


def for_cell(
    render: RenderState[HexxView], choices: HexxChoices | None, cell: Hex
) -> Tooltip | None:
    view, state = render.view, render.view.state
    tile = state.galaxy.at.get(cell)
    if choices and cell in choices.routes:
        return _route(state, view.seat, choices.routes[cell], stops=not choices.selection.stepwise)
    if choices and choices.rolls_for(cell):
        others = _ships(render, cell) + _closed_to_rivals(render, state.galaxy.at[cell])
        return _new_move(state, view.seat, *choices.reach[cell], others)
    if choices and cell in choices.targets:
        plan = choices.targets[cell]
        if plan[-1].verb is Verb.SITE:
            return tooltip(_("Put it here"), edge=theme.GOLD) if tile is None else None
        told = [line.text for line in HexxLog(view, render.voice).lines(choices.preview(plan))[:3]]
        return tooltip(_("If you choose this"), *told, edge=theme.GOLD) if told else None
    if tile is None:
        reason = choices and choices.placing and spot_refusal(state.galaxy, choices.placing, cell)
        return tooltip(_("Not here"), reason, edge=theme.WARNING) if reason else None
    if choices and isinstance(choices.step, Steer):
        return tooltip(_("Not this Move"), choices.refusal(("hex", cell)), edge=theme.WARNING)
    closed = reach.closed_planets(state, view.seat).get(tile) if view.seat >= 0 else None
    pieces = _pieces(render, tile)
    if closed:
        return tooltip(_("Closed to you"), closed, *pieces, edge=palette.RED)
    return tooltip(state.galaxy.name(tile), *pieces) if pieces else None


def for_card(view: HexxView, choices: HexxChoices | None, card: int) -> Tooltip | None:
    if choices is None:
        reason = why_it_waits(view, card)
        return tooltip(_("Not now"), reason) if reason else None
    action = choices.use(card)
    if action.verb in (Verb.DISCARD, Verb.SURPRISE) and action in choices.legal:
        return tooltip(
            _("Discard it") if action.verb is Verb.DISCARD else _("Play it"), edge=theme.GOLD
        )
    return None


def why_it_waits(view: HexxView, card: int) -> str:
    """Why a surprise cannot be played while its holder is not being asked."""
    waits = view.state.card(card).surprise and surprise_refusal(view.state, view.seat, card, None)
    return waits or ""


def _ships(render: RenderState[HexxView], cell: Hex) -> list[str]:
    state, voice = render.view.state, render.voice
    here = (n for n, player in enumerate(state.players) if state.galaxy.cell(player.ship) == cell)
    return [voice.say(seat, _("Your ship is here."), _("{name}’s ship is here.")) for seat in here]


def _pieces(render: RenderState[HexxView], tile: int) -> list[str]:
    """What lies on a tile."""
    state = render.view.state
    lines = _ships(render, state.galaxy.cell(tile))
    if state.design(tile).is_planet:
        stock = state.stocks[tile]
        if stock.orange:
            lines.append(
                ngettext(
                    "It has {data} data left, with {count} orange cube.",
                    "It has {data} data left, with {count} orange cubes.",
                    stock.orange,
                ).format(count=stock.orange, data=stock.data)
            )
        else:
            lines.append(
                _("It has {data} data left.").format(data=stock.data)
                if stock.data
                else _("It has no data left.")
            )
    return lines + _closed_to_rivals(render, tile)


def _closed_to_rivals(render: RenderState[HexxView], tile: int) -> list[str]:
    state, names = render.view.state, render.voice.names
    rivals = (seat for seat in range(len(names)) if seat != render.view.seat)
    barred = [names[seat] for seat in rivals if tile in reach.closed_planets(state, seat)]
    return [_("It is closed to {names}.").format(names=listed(barred, "and"))] if barred else []


def _new_move(state: GameState, seat: int, roll: int, route: Route, ships: list[str]) -> Tooltip:
    sides = len(FACES)
    odds = (
        _("Needs {roll} or more: {faces} in {sides}.").format(
            roll=roll, faces=sides + 1 - roll, sides=sides
        )
        if roll < sides
        else _("Needs {roll}: {faces} in {sides}.").format(
            roll=roll, faces=sides + 1 - roll, sides=sides
        )
    )
    luck = (odds, theme.GOLD) if roll > 1 else (_("Any roll gets there."), theme.GOOD)
    spent = state.copy()
    spent.turn = state.turn.spent()
    lines = [*_route(spent, seat, route._replace(left=0), stops=True).lines]
    lines += [(ship, theme.MUTED) for ship in ships]
    title = _("Roll, and fly to {galaxy}").format(galaxy=state.galaxy.name(route.path[-1]))
    return Tooltip(title, [luck, *lines], theme.GOLD)


def _route(state: GameState, seat: int, route: Route, *, stops: bool) -> Tooltip:
    tile, hexes = route.path[-1], len(route.path) - 1
    design = state.design(tile)
    if not hexes:
        return tooltip(_("Stop here"), edge=theme.GOLD)
    lines: list[tuple[str, Colour]] = [
        (_("Through {galaxy}.").format(galaxy=state.galaxy.name(passed)), palette.ORANGE)
        for passed in route.through
    ]
    if route.data:
        change = (
            _("Gain {count} data on the way.").format(count=abs(route.data))
            if route.data > 0
            else _("Pay {count} data on the way.").format(count=abs(route.data))
        )
        lines.append((change, theme.GOOD if route.data > 0 else theme.WARNING))
    if design.is_planet:
        lines.append(
            (
                (
                    _("You must land, with {left} to spare.").format(left=route.left)
                    if route.left
                    else _("You must land.")
                ),
                theme.MUTED,
            )
        )
        amount, roll = amount_text(state, tile), design.collect_roll
        prize = (
            (
                _("Collect {amount} on a roll of {roll} or more.").format(amount=amount, roll=roll)
                if roll
                else _("Collect {amount}.").format(amount=amount)
            ),
            theme.GOOD,
        )
        empty = _("It has no cubes to collect."), theme.WARNING
        lines.append(prize if state.stocks[tile].data else empty)
    elif stops:
        can_upload, this_turn = queries.upload_after(state, seat, route)
        if can_upload:
            lines.append(
                (
                    (
                        _("You can upload from here.")
                        if this_turn
                        else _("You can upload from here next turn.")
                    ),
                    theme.GOOD,
                )
            )
    if design.on(Icon.STOP) and (stops or design.is_planet):
        lines.append((_("Its Stop text applies."), palette.RED))
    title = ngettext("Fly {count} hex to {galaxy}", "Fly {count} hexes to {galaxy}", hexes).format(
        count=hexes, galaxy=state.galaxy.name(tile)
    )
    return Tooltip(title, lines, theme.GOLD)
