"""Every game's log is records, which become whole sentences only when they are shown."""

import re
from functools import cache
from gettext import NullTranslations

import msgspec
import pytest

from engine.content.files import plain_text
from engine.match import saves
from rules import GAMES
from rules.core.events import NOBODY
from rules.core.language import Translation, speaking
from scenes.core.log import split_rounds
from tests.engine.matches import new_match, played
from tests.logs import log_texts, wording

NAMES = ["Ann", "Bob", "Cy"]
AWKWARD_NAMES = ["Round 1", "Surprise! Bob", "{name} played, and"]

pytestmark = pytest.mark.parametrize("key", GAMES)


@cache
def finished(key):
    return played(new_match(GAMES[key]))


def shown(key, seat, names=NAMES):
    """The whole log in full, and then as its panel shows it."""
    match = finished(key)
    log, events = wording(key, match.view(seat), names), match.journal.log(seat)
    return log.lines(events) + [line for part in split_rounds(events) for line in log.summary(part)]


class Bracketed(NullTranslations):
    def gettext(self, message):
        return Translation(f"<{message}>")

    def ngettext(self, singular, plural, count):
        return self.gettext(super().ngettext(singular, plural, count))


def test_events_are_plain_data(key):
    for event in finished(key).journal.log(0):
        assert len(msgspec.json.encode(event, enc_hook=plain_text)) < 4000, event


def test_a_save_holds_no_sentence_of_the_log(key):
    text = saves.encode(match := finished(key)).decode()
    assert [line for line in log_texts(match, 0) if line in text] == []


@pytest.mark.parametrize("seat", [0, NOBODY])
def test_a_name_changes_nothing_but_the_name(key, seat):
    swap = dict(zip(NAMES, AWKWARD_NAMES, strict=True))
    expected = [
        line._replace(text=re.sub(r"\b(Ann|Bob|Cy)\b", lambda name: swap[name[0]], line.text))
        for line in shown(key, seat)
    ]
    assert shown(key, seat, AWKWARD_NAMES) == expected


@pytest.mark.parametrize("seat", [0, NOBODY])
def test_every_line_is_looked_up_whole_when_it_is_shown(key, seat):
    finished(key)  # The game is played in English, and only read in the other language.
    with speaking(Bracketed()):
        texts = [line.text for line in shown(key, seat)]

    assert len(texts) > 50
    assert {t for t in texts if t not in NAMES and not re.fullmatch("<.*>", t)} == set()
