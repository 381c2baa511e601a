"""The gettext functions, which look a message up in the current reader's language."""

from contextvars import ContextVar
from gettext import NullTranslations

_ENGLISH = NullTranslations()

translations: ContextVar[NullTranslations] = ContextVar("translations", default=_ENGLISH)
"""A context variable, so that readers of different languages can share one process."""


def _(message: str) -> str:
    return translations.get().gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return translations.get().ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return translations.get().pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802 - This is gettext's usual name for it.
    """Mark a constant for the catalogues. `_` translates it when it is shown."""
    return message
