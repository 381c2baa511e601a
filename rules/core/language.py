"""The gettext functions, which look a message up in the current reader's language.

A translation can also inflect the names that fill its placeholders. docs/translating.md gives the
syntax, such as `{card:dat}` and `{card:f?la|le}`.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from gettext import NullTranslations
from string import Formatter
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

FORM_SEPARATOR = " || "
VOWEL = "vowel"
"""The tag that any word has if it begins with a vowel, even a player's name."""
GRAMMAR = re.compile(r"[A-Za-z][a-z_]+|[a-z_]+\?.*")
"""Matches a format spec that names a form or chooses by a tag."""


class _English(NullTranslations):
    """The source's own messages. A few of them choose a word by a tag, as translations do."""

    def gettext(self, message: str) -> str:
        return Translation(message) if "|" in message and "{" in message else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)


ENGLISH: NullTranslations = _English()
_reader: ContextVar[NullTranslations] = ContextVar("reader")
_default = ENGLISH


def current() -> NullTranslations:
    """Return the reader's catalogue. It can be part of the key of a cache that holds text."""
    return _reader.get(_default)


def set_default(catalogue: NullTranslations) -> None:
    """Set the language of every thread in this process."""
    global _default
    _default = catalogue


@contextmanager
def speaking(catalogue: NullTranslations) -> Iterator[None]:
    """Use another language in this thread or task only, such as for one phone."""
    token = _reader.set(catalogue)
    try:
        yield
    finally:
        _reader.reset(token)


def _(message: str) -> str:
    if isinstance(message, Marked):
        return message.translated()
    return message and _reader.get(_default).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _reader.get(_default).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _reader.get(_default).pgettext(context, message)


class Marked(str):
    """English text that is translated only when it is drawn, or put into a translated sentence.

    Until then it can serve as a key or as notation. It is made by `N_`, or read from one of the
    app's own data files. The same words in a player's file are plain, and so are left as written.
    """

    context = ""
    _message = ""
    _values: Mapping[str, object] = {}

    def fill(self, **values: object) -> "Marked":
        """Like `format`, but the result is still in English, and is translated later."""
        filled = Marked(str.format(self, **values))
        filled.context, filled._message, filled._values = self.context, str(self), values
        return filled

    def format(self, /, *args: object, **values: object) -> str:
        return self.translated().format(*args, **values)

    def translated(self) -> str:
        if (catalogue := _reader.get(_default)) is ENGLISH or not self:
            return str(self)
        message = self._message or str(self)
        context = self.context
        text = catalogue.pgettext(context, message) if context else catalogue.gettext(message)
        return text.format(**self._values) if self._values else text


def N_(message: str, context: str = "") -> Marked:  # noqa: N802 - This is gettext's usual name.
    """Mark a constant for the catalogues. A context tells apart messages with the same English."""
    marked = Marked(message)
    if context:
        marked.context = context
    return marked


def shown(text: str) -> str:
    """Translate marked text, and leave any other as it is."""
    return text.translated() if isinstance(text, Marked) else text


def suffixed(name: str, suffix: str) -> str:
    """Add a suffix that needs no translation, such as a number. The name keeps its forms."""
    if not isinstance(name, Marked):
        return inflected(lambda words: words[0] + suffix, [name])
    result = _Suffixed(name + suffix)
    result.parts = name, suffix
    return result


class _Suffixed(Marked):
    parts: tuple[Marked, str]

    def translated(self) -> str:
        return suffixed(self.parts[0].translated(), self.parts[1])


def cached_text(make: Callable[P, T]) -> Callable[P, T]:
    """Like `lru_cache`, for a function whose result depends on the reader's language."""

    @lru_cache(maxsize=256)
    def recall(_catalogue: NullTranslations, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return make(*args, **kwargs)

    @wraps(make)
    def in_this_language(*args: P.args, **kwargs: P.kwargs) -> T:
        return recall(current(), *args, **kwargs)  # type: ignore[arg-type]

    return in_this_language


def localised(number: float, spec: str = "") -> str:
    """Format a number as `format` does, but with the language's separators and percent sign."""
    point, comma = pgettext("decimal separator", "."), pgettext("thousands separator", ",")
    text = format(number, spec).translate({ord("."): point, ord(","): comma})
    return _("{number}%").format(number=text[:-1]) if text.endswith("%") else text


def upper_first(text: str) -> str:
    text = shown(text)
    return text[:1].upper() + text[1:]


class Translation(str):
    """A translated message that has placeholders, or a name that has forms and tags."""

    forms: Mapping[str, str] = {}
    tags: frozenset[str] = frozenset()

    def format(self, /, *args: object, **values: object) -> str:
        fill = _FORMATTER.vformat
        forms = {name: fill(form, args, values) for name, form in self.forms.items()}
        return _term(fill(self, args, values), forms, self.tags)


def parse(entry: str) -> str:
    """Read a catalogue's entry, such as "Mond || m || dat=dem Mond"."""
    text, *extras = entry.split(FORM_SEPARATOR)
    forms = dict(extra.split("=", 1) for extra in extras if "=" in extra)
    term = _term(text, forms, frozenset(extra for extra in extras if "=" not in extra))
    return Translation(term) if "{" in term and not extras else term


def inflect(value: object, spec: str) -> str:
    """Return the form that a spec names, or the words that it chooses by the value's tags."""
    word = shown(value) if isinstance(value, str) else str(value)
    if "?" in spec:
        tag, branches = spec.split("?", 1)
        yes, no = branches.split("|", 1)
        tags = *getattr(word, "tags", ()), word.casefold()
        if tag in tags or (tag == VOWEL and _begins_with_vowel(word)):
            return yes
        return inflect(word, no) if "?" in no else no
    form: str = getattr(word, "forms", {}).get(spec.lower(), str(word))
    return upper_first(form) if spec[:1].isupper() else form


def inflected(join: Callable[[Sequence[str]], str], names: Sequence[str]) -> str:
    """Join names into a phrase that has each of their forms. A single name keeps its tags."""
    words = [shown(name) for name in names]
    known = {form for word in words for form in getattr(word, "forms", ())}
    forms = {form: join([inflect(word, form) for word in words]) for form in known}
    tags: frozenset[str] = getattr(words[0] if len(words) == 1 else None, "tags", frozenset())
    return _term(join(words), forms, tags)


def _term(text: str, forms: Mapping[str, str], tags: frozenset[str]) -> str:
    if not forms and not tags:
        return text
    term = Translation(text)
    term.forms, term.tags = forms, tags
    return term


def _begins_with_vowel(word: str) -> bool:
    return unicodedata.normalize("NFD", word)[:1].casefold() in tuple("aeiouæœ")


class _Formatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if GRAMMAR.fullmatch(format_spec):
            return inflect(value, format_spec)
        if isinstance(value, int | float):
            return localised(value, format_spec)
        return format(shown(value) if isinstance(value, str) else value, format_spec)


_FORMATTER = _Formatter()
