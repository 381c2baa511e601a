"""A seat's characters and secret cards on its phone, and the discoveries that it has seen."""

from functools import partial

from rules.core.language import _, shown
from rules.red_planet.actions import SKIP, Action, Verb
from rules.red_planet.characters import CHARACTERS, Character
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.state import HIDDEN
from scenes.core.phone_hand import Hand, HandCard
from scenes.core.render_state import RenderState
from scenes.red_planet import tooltips, words
from scenes.red_planet.choices import RedPlanetChoices
from scenes.red_planet.palette import BRASS, FAMILY_COLOURS
from sprites import pictures

Render = RenderState[RedPlanetView]


def phone_hand(render: Render, choices: RedPlanetChoices | None) -> Hand:
    view, state = render.view, render.view.state
    me = state.players[view.seat]
    chosen = [me.chosen] if me.chosen else []
    others = sorted((c for c in CHARACTERS if c not in chosen), key=lambda c: c not in me.hand)
    known = [
        _event(view, placed.card)._replace(tag=shown(state.board.zones[zone]))
        for zone, placed in enumerate(state.discoveries)
        if placed and placed.card != HIDDEN and not placed.face_up
    ]
    groups = {
        _("You drew"): [_event(view, card) for card in me.offered],
        _("Your character this round"): [_character(render, c) for c in chosen],
        _("Your secret cards"): [_event(view, card) for card in me.cards],
        _("Discoveries that you have seen"): known,
        _("Your characters"): [_character(render, c) for c in others],
    }
    return Hand(groups, {SKIP: _("Carry on")})


def _character(render: Render, character: Character) -> HandCard:
    state = render.view.state
    me, about = state.players[render.view.seat], tooltips.character_tooltip
    title, (text, *details), *_rest = about(state, render.voice, character)
    spent = character not in me.hand and character is not me.chosen
    art = partial(pictures.original, words.portrait(character))
    options = {Action(Verb.CHOOSE, character): _("Choose this character")}
    return HandCard(title, art, BRASS, [text], details, _("Spent") * spent, spent, options)


def _event(view: RedPlanetView, card: int) -> HandCard:
    face = view.state.board.cards[card]
    about = tooltips.event_tooltip(view.state, view.seat, card)
    text, (kind, _ink), *progress = about.lines
    art, colour = partial(pictures.original, words.card_picture(face)), FAMILY_COLOURS[face.family]
    options = {Action(Verb.KEEP, card): _("Keep it"), Action(Verb.PLAY, card): _("Play it")}
    return HandCard(about.title, art, colour, [text, *progress], tag=kind, options=options)
