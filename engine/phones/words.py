"""The page's own words, and the language in which a phone gets them."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

from engine import languages
from engine.phones.messages import Welcome
from rules.core.language import N_, _, speaking

EXPIRED = N_("This code is not in use. Scan your seat’s code on the big screen.")
TAKEN = N_(
    "Another phone or browser has this seat. To move it here, "
    "open Phones in the big screen’s menu, and choose New phone."
)
MOVED = N_("Your seat is no longer on this phone.")
ELSEWHERE = N_("Your seat is open in another tab.")
CLOSED = N_("The table has closed. Thank you for playing!")


def best_language(tags: Sequence[str]) -> str:
    """If the phone asks for no language that the app has, it gets the table's."""
    return languages.best_match(tags) or languages.in_use()


def spoken(code: str) -> AbstractContextManager[object]:
    return speaking(languages.load(code))


def welcome(code: str) -> Welcome:
    with spoken(code):
        words = {
            "cancel": _("Cancel"),
            "language": _("Language"),
            "log": _("Latest moves"),
            "offline": _("Reconnecting. Check that this phone is on the table’s Wi-Fi."),
            "retry": _("Play here"),
        }
    names = {key.replace("_", "-"): name for key, name in languages.names().items()}
    return Welcome(code.replace("_", "-"), names, words)
