"""Reading TOML as people type it, with errors that say what to correct, and editing it."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any

from engine.content import limits
from rules.core.errors import BadInputError
from rules.core.language import _

_STRINGS_AND_COMMENTS = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*+"?'
    r"|'''.*?(?:'{3,5}|\Z)|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
# Editors turn quotes and minus signs into typographic ones, which TOML allows only inside
# strings and comments. A curly quote closes a string only where a value can end.
_TYPOGRAPHY = re.compile(
    _STRINGS_AND_COMMENTS.pattern
    + r'|[“”„‘’]{3}(?P<lines>.*?)(?:(?P<ended>[“”‘’"]{3})(?![“”‘’"])|\Z)'
    r'|[“”„‘’](?P<text>[^"\n]*?)'
    r'(?:(?P<closed>[“”‘’"])(?=[ \t]*+(?:[]},=#\n]|\Z))|(?=["\n]|\Z))'
    r"|(?P<dash>[‐‑‒–—−])",
    re.DOTALL,
)


def tidied(text: str) -> str:
    """Undo what an editor may have done to the text, such as curling its quotes."""
    # Pasted text may have no-break spaces or decomposed accents, which look like the usual ones.
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    return _TYPOGRAPHY.sub(_as_typed, re.sub(r"\r\n?", "\n", text))


def parse(text: str) -> dict[str, Any]:
    text = tidied(text)
    if _depth(text) > limits.NESTING:
        raise BadInputError(
            _("It is nested over {nesting} deep. Look for an unclosed [ or {{.").format(
                nesting=limits.NESTING
            )
        )
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise BadInputError(
            _("It is not valid TOML: {error}.{advice}").format(
                error=error, advice=_advice(text, error)
            )
        ) from error


def edited(text: str, keys: Sequence[str], value: object) -> str:
    """Set a field in valid TOML, or remove it if `value` is "". Comments and layout are kept."""
    import tomlkit  # Only the kiosk's staff need it.

    def change(document: dict[str, Any], new_table: Callable[[], object]) -> dict[str, Any]:
        table = document
        for key in keys[:-1]:
            if not isinstance(table.get(key), dict):
                table[key] = new_table()
            table = table[key]
        if value == "":
            table.pop(keys[-1], None)
        else:
            table[keys[-1]] = value
        return document

    wanted = change(tomllib.loads(text), dict)
    # Among dotted keys, tomlkit puts a new [table] where it captures the lines that follow.
    for new_table in (dict, tomlkit.inline_table):
        with suppress(ValueError):
            result = tomlkit.dumps(change(tomlkit.parse(text), new_table))
            if tomllib.loads(result) == wanted:
                return result
    return tomlkit.dumps(wanted)


def _as_typed(found: re.Match[str]) -> str:
    if found["ended"]:
        return f'"""{found["lines"]}"""'
    if found["closed"]:
        return f'"{found["text"]}"'
    return "-" if found["dash"] else found[0]


def _advice(text: str, error: ValueError) -> str:
    """Name the likely cause of a syntax error, from its line."""
    if triple := re.search("[“”„]{3}", text):  # The parser stops long after an unclosed string.
        number = text.count("\n", 0, triple.start()) + 1
        return " " + _('Line {number} has curly quotes. Use straight ones (""").').format(
            number=number
        )
    place = re.search(r"at line (\d+), column \d+\)$", str(error))
    line = text.split("\n")[int(place[1]) - 1 if place else -1]
    if re.search(r"[“”„«»]|[=,[]\s*[‘’]", line):
        return " " + _('That line has curly quotes. Put straight ones (") around the text.')
    if re.fullmatch(r"""\s*[\w-]+\s*=\s*[^\s"'[{].*""", line) and "overwrite" not in str(error):
        return " " + _('Put quotes (") around the text on that line.')
    if "\\" in line and re.search("Unescaped|hex value", str(error)):
        return " " + _("Write / in place of \\ in the name of a file.")
    return ""


def _depth(text: str) -> int:
    """Measure nesting by brackets and by dotted keys, which take tomllib quadratic time."""
    bare = _STRINGS_AND_COMMENTS.sub("", text)
    brackets = accumulate(1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", bare))
    return max(max(brackets, default=0), *(key.count(".") for key in re.split("[=,\n]", bare)))
