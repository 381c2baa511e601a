"""A seat's hexes on its phone."""

from functools import partial

from engine.ui import theme
from rules.core.language import _, shown
from rules.planet_hexx.actions import MOVE, PASS, Action, Verb
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.surprises import Window
from rules.planet_hexx.turns import Act
from rules.planet_hexx.uploading import checklist
from scenes.core.phone_hand import Hand, HandCard, Note, Options, legal
from scenes.core.render_state import RenderState
from scenes.planet_hexx import faces, palette
from scenes.planet_hexx.choices import HexxChoices
from scenes.planet_hexx.inspector import clauses

_RADIUS = 144
"""In pixels. A phone has about three to each of the page's."""


def phone_hand(render: RenderState[HexxView], choices: HexxChoices | None) -> Hand:
    view = render.view
    player = view.state.players[view.seat]
    cards = [_card(view, choices, card) for card in player.hand]
    options: Options = {PASS: _("Let it pass") if isinstance(view.step, Window) else _("No thanks")}
    if isinstance(view.step, Act):
        options = {PASS: _("End turn"), MOVE: _("Roll to move")}
    status = _("You have {count} data.").format(count=player.data)
    return Hand({_("Your hand"): cards}, options, status)


def _card(view: HexxView, choices: HexxChoices | None, card: int) -> HandCard:
    design, needs = view.state.card(card), checklist(view.state, view.seat, card)
    upload = Action(Verb.UPLOAD, card)
    uses: Options = {
        upload: _("Upload for {cost} data").format(cost=needs.cost),
        Action(Verb.PLACE, card): _("Place"),
        Action(Verb.EVENT, card): _("Play"),
        Action(Verb.SURPRISE, card): _("Spring the surprise"),
        Action(Verb.REFRESH, card): _("Refresh"),
        Action(Verb.DISCARD, card): _("Discard it"),
    }
    text: list[Note] = [(str(clause), theme.TEXT) for clause in clauses(design)]
    details: list[Note] = [(shown(design.wit), theme.MUTED)] if design.wit else []
    if choices and upload in choices.legal:
        text.append((_("You can upload it now."), theme.GOOD))
    elif needs.edge is not None:
        text.append((_("It fits your mission file."), theme.GOOD))
    if choices and choices.free:
        barred = {choices.use(card), *[upload] * (needs.edge is not None)} - choices.legal
        details += [(view.refusal(action), theme.WARNING) for action in sorted(barred)]
    art = partial(faces.tile, design, _RADIUS, 0, named=False)
    title, colour = shown(design.name), palette.TYPES[design.type]
    dimmed = choices is not None and not legal(uses, choices)
    return HandCard(title, art, colour, text, details, design.type.label, dimmed, uses)
