"""What a phone is offered at every kind of decision, and in which language."""

import json
from gettext import NullTranslations
from types import SimpleNamespace

import pytest

from engine import languages
from engine.match.preview import secret_decision
from rules.core.events import NOBODY
from rules.core.language import Translation
from scenes.games import PRESENTATIONS
from tests.conformance.cases import SECRETIVE, playthrough
from tests.phones.room import sent

GAMES = [key for key, presentation in PRESENTATIONS.items() if presentation.secrets]
WORDS = {"game", "prompt", "advice", "title", "text", "label", "warning"}


class Bracketed(NullTranslations):
    def gettext(self, message):
        return Translation(f"«{message}»")

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return message if "separator" in context else self.gettext(message)


def decisions(key):
    """A state for each kind of secret decision and set of verbs, and a seat that may choose."""
    found = {}
    for variant in (v for v in SECRETIVE if v.game.key == key and v.seats in (3, 5)):
        for state, _ in playthrough(variant) if "board" not in variant.options else ():
            if state.actor >= 0 and state.pending[-1].secret:
                kind = type(state.pending[-1]), frozenset(map(state.verb, state.actions()))
                found.setdefault(kind, (variant, state))
    return [(v, state.copy(), state.view(NOBODY).choosers[-1]) for v, state in found.values()]


def values(node, keys, key=None):
    """The strings and numbers under these keys, at any depth."""
    if isinstance(node, dict):
        return [found for name, child in node.items() for found in values(child, keys, name)]
    if isinstance(node, list):
        return [found for child in node for found in values(child, keys, key)]
    return [node] if key in keys else []


@pytest.mark.parametrize("key", GAMES)
def test_every_secret_move_is_offered_and_each_phone_has_its_own_language(key, monkeypatch):
    catalogues = {"en": languages.load("en"), "xx": Bracketed()}
    monkeypatch.setattr(languages, "load", catalogues.get)
    decide = PRESENTATIONS[key].table(SimpleNamespace()).decide
    for variant, state, seat in decisions(key):
        data, pictures = sent(variant, state, seat, decide, "xx")
        feed, view = json.loads(data), secret_decision(state.view(seat))
        offered = {view.actions()[option] for option in values(feed, {"option"})}
        assert offered >= {*view.actions()} - {*(() if view.reacting else view.open_actions())}
        assert {card["title"] for group in feed["groups"] for card in group["cards"]} == {*pictures}
        assert not [text for text in values(feed, WORDS) if text and "«" not in text]
        assert "«" not in sent(variant, state, seat, decide)[0].decode()
