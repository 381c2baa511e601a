"""Tooltips, which say what a thing is."""

from collections import Counter
from collections.abc import Sequence

from engine.ui import theme
from engine.ui.hotspots import Tooltip, tooltip
from rules.core.errors import listed
from rules.core.events import Voice
from rules.core.language import _, ngettext, shown
from rules.red_planet import goals, production, queries
from rules.red_planet.board import UNKNOWN, Board
from rules.red_planet.characters import Character
from rules.red_planet.state import HIDDEN, PRODUCTIONS, ROUNDS, GameState, Phase
from scenes.red_planet import needs, risks, words
from scenes.red_planet.palette import BRASS, FAMILY_COLOURS, SEPIA
from sprites.shapes import Colour

Line = tuple[str, Colour]


def zone_tooltip(state: GameState, voice: Voice, zone: int) -> Tooltip:
    due, edition = queries.payout(state, zone), state.board.edition
    if due.resource is None:
        lines = [
            ngettext(
                "After round {round} it pays {count} token of a resource still face down.",
                "After round {round} it pays {count} tokens of a resource still face down.",
                due.tokens,
            ).format(count=due.tokens, round=due.round)
        ]
    else:
        lines = [
            ngettext(
                "After round {round} it pays {count} token of {resource}, worth {price} each.",
                "After round {round} it pays {count} tokens of {resource}, worth {price} each.",
                due.tokens,
            ).format(
                count=due.tokens,
                round=due.round,
                resource=due.resource.title,
                price=edition.prices[due.resource],
            )
        ]
    if due.resource is None and edition.arrival_reveals:
        lines = [_("It pays nothing until an astronaut arrives and turns up its resource.")]
    if stock := state.stock[zone]:
        lines.append(
            ngettext(
                "{count} token carried over from the last production.",
                "{count} tokens carried over from the last production.",
                stock,
            ).format(count=stock)
        )
    if due.leaders:
        lines.append(_("Now: {standing}.").format(standing=standing(voice, state.astronauts[zone])))
    if any(coming := queries.on_the_way(state, zone)):
        sure = coming == queries.on_the_way(state, zone, certain=True)
        text = (
            _("Once ships land: {standing}.")
            if sure
            else _("If its waiting ships leave: {standing}.")
        )
        lines.append(text.format(standing=standing(voice, queries.after_landing(state, zone))))
    if len(due.leaders) > 1:
        lines.append(
            _("As it stands, {names} take {each} each.").format(
                names=voice.all_of(due.leaders), each=due.each
            )
            if due.each
            else _("As it stands, {names} tie, and take nothing.").format(
                names=voice.all_of(due.leaders)
            )
        )
    if due.resource is None:
        left = (words.amount(r, count) for r, count in production.face_down(state).items())
        lines.append(_("Still face down: {resources}.").format(resources=listed(left, "and")))
    for card in queries.cards_naming(state, voice.listener, zone):
        lines.append(_("It counts for your {card}.").format(card=state.board.cards[card].name))
    return Tooltip(state.board.zones[zone], _plain(lines) + _discovery(state, voice, zone))


def _discovery(state: GameState, voice: Voice, zone: int) -> list[Line]:
    if (placed := state.discoveries[zone]) is None:
        return []
    text = _("A face-down discovery turns up after round {rounds}.").format(rounds=ROUNDS)
    if placed.card != HIDDEN:
        face = state.board.cards[placed.card]
        text = _("{label}: {text}").format(label=face.name, text=face.text)
    placer, *lookers = placed.seen_by
    seen = (
        voice.say(
            placer,
            _("Placed by you, and seen by {names}."),
            _("Placed by {name}, and seen by {names}."),
            names=voice.all_of(lookers),
        )
        if lookers
        else voice.say(placer, _("Placed by you."), _("Placed by {name}."))
    )
    return [(text, FAMILY_COLOURS["discovery"]), (seen, SEPIA)]


def ship_tooltip(state: GameState, voice: Voice, dock: int) -> Tooltip:
    ship, edition = state.docks[dock], state.board.edition
    if ship is None:
        return Tooltip(_("An empty dock"), _plain([_("A new ship comes for the next round.")]))
    # Short lines let the tooltip fit to the left of the launchpad, clear of Mars.
    lines = [
        ngettext(
            "{count} free seat of {seats}.", "{count} free seats of {seats}.", ship.room
        ).format(count=ship.room, seats=ship.seats)
    ]
    if ship.launched:
        lines = [_("It has lifted off."), _("It lands at the round’s end.")]
    elif edition.ships_wait:
        lines += _("It waits until it is full,\nor someone launches it.").splitlines()
    else:
        lines += _("It leaves when full,\nor else at the round’s end.").splitlines()
    if ship.zone == UNKNOWN and edition.boarder_sets_destination:
        lines.append(_("The first aboard picks its zone."))
    elif ship.zone == UNKNOWN:
        lines += _("Its zone is drawn at lift-off,\nunless a Pilot sets one.").splitlines()
    elif (resource := state.resources[ship.zone]) is not None:
        lines.append(_("Its zone pays {resource}.").format(resource=resource.title))
    lines += [
        voice.say(s, _("Aboard: you {n}"), _("Aboard: {name} {n}"), n=n)
        for s, n in Counter(ship.crew).items()
    ]
    return Tooltip(ship_name(state, dock), _plain(lines))


def ship_name(state: GameState, dock: int) -> str:
    zone = state.ship(dock).zone
    return (
        _("Ship {number}").format(number=dock + 1)
        if zone == UNKNOWN
        else _("Ship {number} for {zone}").format(number=dock + 1, zone=state.board.zones[zone])
    )


def memorial_tooltip(voice: Voice, lost: Sequence[int]) -> Tooltip:
    so_far = [_("So far: {standing}.").format(standing=standing(voice, lost))] * any(lost)
    return Tooltip(_("Lost in Space Memorial"), _plain([words.MEMORIAL_TEXT, *so_far]))


def character_tooltip(state: GameState, voice: Voice, character: Character) -> Tooltip:
    board = state.board
    lines = [_("Its number is when it acts, counting down from 9.")] * (state.round == 1)
    if holders := [c for c in state.colours if character in state.players[c].hand]:
        lines.append(_("Unspent for {names}.").format(names=voice.all_of(holders)))
    if voice.listener >= 0 and voice.listener not in holders:
        gone = board.edition.recovery_round and state.round > board.edition.recovery_round
        lines.append(_("Yours is spent.") if gone else _spent_until(board))
    choosing = state.phase is Phase.CHOOSING and voice.listener in holders
    warnings = risks.of_choosing(state, voice, character) if choosing else []
    text = board.characters[character].text, theme.TEXT
    return Tooltip(
        f"{character:d} · {shown(character.title)}", [text, *warnings, *_plain(lines)], BRASS
    )


def _spent_until(board: Board) -> str:
    if board.edition.recovery_round is None:
        return _("Yours is spent. It comes back when you play your {recaller}.").format(
            recaller=board.recallers[0].title
        )
    return _("Yours is spent. It comes back after round {round}.").format(
        round=board.edition.recovery_round
    )


def _comeback(board: Board) -> str:
    if board.edition.recovery_round is None:
        return _("Spent characters come back when you play your {recaller}.").format(
            recaller=board.recallers[0].title
        )
    return _("Spent characters come back after round {round}.").format(
        round=board.edition.recovery_round
    )


def track_tooltip(board: Board) -> Tooltip:
    lines = [
        ngettext(
            "After round {round}, each zone pays {count} token.",
            "After round {round}, each zone pays {count} tokens.",
            n,
        ).format(count=n, round=r)
        for r, n in PRODUCTIONS.items()
    ]
    lines += [_("Tokens that nobody takes stay for the next.")] * board.edition.tokens_carry_over
    return tooltip(_("The rounds"), *lines, _comeback(board))


def forecast_tooltip(board: Board, voice: Voice, due: queries.Forecast) -> Tooltip:
    lines = [
        (
            _("If the ships in flight landed, and nothing else changed:")
            if board.edition.ships_wait
            else _("If every ship landed, and nothing else changed:")
        )
    ]
    for seat, amount in enumerate(due.amounts):
        if due.in_points:
            lines.append(
                voice.say(
                    seat,
                    ngettext("{count} point for you", "{count} points for you", amount),
                    ngettext("{count} point for {name}", "{count} points for {name}", amount),
                    count=amount,
                )
            )
        else:
            lines.append(
                voice.say(
                    seat,
                    ngettext("{count} token for you", "{count} tokens for you", amount),
                    ngettext("{count} token for {name}", "{count} tokens for {name}", amount),
                    count=amount,
                )
            )
    lines += [_("A token that is still face down counts as 1.")] * board.edition.arrival_reveals
    return Tooltip(_("Production after round {round}").format(round=due.round), _plain(lines))


def event_tooltip(state: GameState, seat: int, card: int) -> Tooltip:
    face = state.board.cards[card]
    lines = [(face.text, theme.TEXT), (words.card_kind(face), SEPIA)]
    if made := goals.progress(state, seat, card):
        worth = ngettext(
            "As things stand, it scores {count} point.",
            "As things stand, it scores {count} points.",
            made.points,
        ).format(count=made.points)
        if need := needs.need(state, seat, card):
            worth = _("It needs {need}.").format(need=need.full)
        lines.append((worth, theme.GOOD if made.points else SEPIA))
    return Tooltip(face.name, lines, FAMILY_COLOURS[face.family])


def standing(voice: Voice, counts: Sequence[int]) -> str:
    order = sorted(range(len(counts)), key=lambda seat: -counts[seat])
    return ", ".join(f"{voice.all_of([seat])} ({counts[seat]})" for seat in order if counts[seat])


def _plain(lines: Sequence[str]) -> list[Line]:
    return [(line, SEPIA) for line in lines]
