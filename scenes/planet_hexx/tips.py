"""What pointing at a cell or a card would lead to. Its own text is the inspector's to show."""

from functools import partial

from engine.match.preview import preview
from engine.ui import theme
from engine.ui.spots import Tip, tip
from rules.core.events import plural
from rules.core.hexes import Hex
from rules.planet_hexx import reach
from rules.planet_hexx.actions import FACES, Verb
from rules.planet_hexx.cards import Icon
from rules.planet_hexx.data import haul_text
from rules.planet_hexx.effects import Actions
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.placing import spot_refusal
from rules.planet_hexx.routes import Route
from rules.planet_hexx.state import HexxView
from rules.planet_hexx.surprises import surprise_refusal
from rules.planet_hexx.table import Table
from scenes.planet_hexx import comic
from scenes.planet_hexx.choices import Choices
from scenes.table.parts import Showing
from sprites.shapes import Colour


def for_cell(showing: Showing[HexxView], choices: Choices | None, cell: Hex) -> Tip | None:
    view, table = showing.view, showing.view.table
    tile = table.galaxy.at.get(cell)
    if choices and cell in choices.routes:
        return _route(table, view.seat, choices.routes[cell], stops=not choices.stepwise)
    if choices and choices.rolls_for(cell):
        return _new_move(table, view.seat, *choices.reach[cell], _ships(showing, cell))
    if choices and cell in choices.targets:
        plan = choices.targets[cell]
        if plan[-1].verb is Verb.SITE:
            return None  # the hex itself is shown there, and words would hide its neighbours
        lines = [event.line(showing.voice) for event in preview(view, *plan)]
        told = [line for line in lines if line][:3]
        return tip("If you choose this", *told, edge=theme.GOLD) if told else None
    if tile is None:
        reason = choices and choices.laying and spot_refusal(table.galaxy, choices.laying, cell)
        return tip("Not here", reason, edge=theme.WARNING) if reason else None
    if choices and isinstance(choices.step, Steer):
        return tip("Not this Move", view.refusal(*choices.for_cell(cell)), edge=theme.WARNING)
    closed = reach.closed_planets(table, view.seat).get(tile) if view.seat >= 0 else None
    pieces = _pieces(showing, tile)
    if closed:
        return tip("Closed to you", closed, *pieces, edge=comic.RED)
    return tip(table.design(tile).name, *pieces) if pieces else None


def for_card(view: HexxView, choices: Choices | None, card: int) -> Tip | None:
    if choices is None:
        reason = why_it_waits(view, card)
        return tip("Not now", reason) if reason else None
    action = choices.for_card(card)
    if action.verb in (Verb.DISCARD, Verb.SURPRISE) and action in choices.legal:
        return tip("Discard it" if action.verb is Verb.DISCARD else "Spring it", edge=theme.GOLD)
    return None


def why_it_waits(view: HexxView, card: int) -> str:
    """Why a surprise cannot be sprung while its holder is not being asked."""
    waits = view.table.card(card).surprise and surprise_refusal(view.table, view.seat, card, None)
    return waits or ""


def _ships(showing: Showing[HexxView], cell: Hex) -> list[str]:
    table, whose = showing.view.table, partial(showing.voice.whose, first=True)
    here = (n for n, player in enumerate(table.players) if table.galaxy.cell(player.ship) == cell)
    return [f"{whose(seat)} ship is here." for seat in here]


def _pieces(showing: Showing[HexxView], tile: int) -> list[str]:
    """What lies on a tile."""
    table = showing.view.table
    lines = _ships(showing, table.galaxy.cell(tile))
    if table.design(tile).is_planet:
        stock = table.stocks[tile]
        orange = f", with {plural(stock.orange, 'orange cube')}" if stock.orange else ""
        lines.append(f"It has {stock.data or 'no'} data left{orange}.")
    return lines


def _new_move(table: Table, seat: int, roll: int, route: Route, ships: list[str]) -> Tip:
    sides = len(FACES)
    odds = f"Needs {roll}{' or more' * (roll < sides)}: {sides + 1 - roll} in {sides}."
    luck = (odds, theme.GOLD) if roll > 1 else ("Any roll gets there.", theme.GOOD)
    spent = table.copy()
    spent.turn = table.turn.spent()
    lines = [*_route(spent, seat, route._replace(left=0), stops=True).lines]
    lines += [(ship, theme.MUTED) for ship in ships]
    return Tip(f"Roll, and fly to {table.design(route.path[-1]).name}", [luck, *lines], theme.GOLD)


def _route(table: Table, seat: int, route: Route, *, stops: bool) -> Tip:
    tile, hexes = route.path[-1], len(route.path) - 1
    design = table.design(tile)
    if not hexes:
        return tip("Stop here", edge=theme.GOLD)
    lines: list[tuple[str, Colour]] = [
        (f"Through {table.design(passed).name}.", comic.ORANGE) for passed in route.through
    ]
    if route.data:
        change = f"{'Gain' if route.data > 0 else 'Pay'} {abs(route.data)} data on the way."
        lines.append((change, theme.GOOD if route.data > 0 else theme.WARNING))
    if design.is_planet:
        lost = f", with {route.left} to spare" if route.left else ""
        lines.append((f"You must land{lost}.", theme.MUTED))
        luck = f" on a roll of {design.collect_roll} or more" if design.collect_roll else ""
        prize = f"Collect {haul_text(table, tile)}{luck}.", theme.GOOD
        empty = "It has no cubes to collect.", theme.WARNING
        lines.append(prize if table.stocks[tile].data else empty)
    elif stops and (chance := _upload_chance(table, seat, route)):
        lines.append((chance, theme.GOOD))
    if design.on(Icon.STOP) and (stops or design.is_planet):
        lines.append(("Its Stop text applies.", comic.RED))
    return Tip(f"Fly {plural(hexes, 'hex', 'hexes')} to {design.name}", lines, theme.GOLD)


def _upload_chance(table: Table, seat: int, route: Route) -> str | None:
    """When the seat could upload at the end of a route, if it could. Discounts last one turn."""
    player, turn, tile = table.players[seat], table.turn, route.path[-1]
    stop = () if tile in turn.granted else table.design(tile).on(Icon.STOP)
    now = turn.actions + sum(effect.change for effect in stop if isinstance(effect, Actions)) > 0
    purse = player.data + route.data + now * max(turn.discount, route.discount)
    designs = map(table.card, player.hand)
    if any(design.type in player.needs and design.upload_cost <= purse for design in designs):
        return f"You can upload from here{'' if now else ' next turn'}."
    return None
