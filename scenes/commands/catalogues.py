"""Update every language's catalogue from the source, and list what is left for a translator.

python -m scenes.commands.catalogues          update and check every language
python -m scenes.commands.catalogues CODE     the same, after starting a new language such as `es`
"""

import re
import shutil
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message, pofile

from engine import languages
from engine.ui import typeset
from rules.core import language
from rules.core.language import FORM_SEPARATOR, GRAMMAR, VOWEL
from scenes.commands.messages import ROOT, extract

_STAMP = "<!-- Translates version {:08x} of the English page. -->"
_OUTLINE = re.compile(r"^#+(?= )|(?<=\]\()[^)]+|<!-- manual only -->", re.MULTILINE)
"""Matches what a translated page must keep: its heading levels, pictures, links and marks."""


def english_pages() -> dict[str, Path]:
    """Return each English rules page, by its name in a language's folder."""
    pages = sorted(ROOT.glob("scenes/*/lessons/rules.md"))
    return {f"{page.parts[-3]}/{page.name}": page for page in pages}


def stamp(page: Path) -> str:
    """Return the line by which a translation says which version of a page it follows."""
    return _STAMP.format(zlib.crc32(page.read_text("utf-8").encode()))


def read(folder: Path) -> Catalog:
    with (folder / languages.CATALOGUE).open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(folder: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel's guesses at format flags do not fit our placeholders.
    with (folder / languages.CATALOGUE).open("wb") as file:
        pofile.write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def start(folder: Path) -> None:
    """Make an empty catalogue, and copy the English rules pages for translation."""
    catalogue = Catalog(locale=folder.name, project="Starboard", header_comment="", fuzzy=False)
    for name, page in english_pages().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(page, folder / name)
    write(folder, catalogue)


def update(folder: Path, template: Catalog) -> None:
    """Add new messages and drop unused ones. A reworded one keeps its translation, as fuzzy."""
    catalogue = read(folder)
    unused = Catalog(locale=catalogue.locale)
    for message in list(catalogue)[1:]:
        if message.string and not template.get(message.id, message.context):
            unused[message.id] = message.clone()
    # Fuzzy matching is slow, so it compares only the new messages with the unused ones.
    new = Catalog()
    for message in list(template)[1:]:
        if not catalogue.get(message.id, message.context):
            new[message.id] = message.clone()
    unused.update(new)
    for message in list(unused)[1:]:
        catalogue[message.id] = message
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    write(folder, catalogue)


def problems(folder: Path, template: Catalog) -> Iterator[str]:
    """Yield each reason why a language is not ready to ship."""
    catalogue = read(folder)
    messages = list(catalogue)[1:]
    terms = [language.parse(text) for message in messages for text in _texts(message.string)]
    grammar = {VOWEL}.union(*({*getattr(t, "forms", ()), *getattr(t, "tags", ())} for t in terms))
    for message in messages:
        wanted = template.get(message.id, message.context)
        if wanted is None or wanted.id != message.id:
            yield f"Stale: {message.id!r}"
        elif message.fuzzy:
            yield f"Fuzzy: {message.id!r}"
        elif all(_texts(message.string)) and (mismatch := _mismatch(message, grammar)):
            yield f"Placeholders: {message.id!r} {mismatch}"
    for wanted in list(template)[1:]:
        found = catalogue.get(wanted.id, wanted.context)
        if found is None or not all(_texts(found.string)):
            yield f"Missing: {wanted.id!r}"
    written = "".join(text for message in messages for text in _texts(message.string))
    for name, page in english_pages().items():
        text = (folder / name).read_text("utf-8") if (folder / name).is_file() else ""
        if _OUTLINE.findall(text) != _OUTLINE.findall(page.read_text("utf-8")):
            yield f"Page: {name} must have the same headings and pictures as the English page."
        elif stamp(page) not in text:
            yield f"Page: when {name} is up to date, make this its first line: {stamp(page)}"
        written += text
    # A sign that the English uses is never drawn in a font that lacks it.
    english = "".join(text for message in template for text in _texts(message.id))
    english += "".join(page.read_text("utf-8") for page in english_pages().values())
    for character in sorted(typeset.missing_glyphs(written + written.upper()) - set(english)):
        yield f"Fonts: they have no {character!r} (U+{ord(character):04X})."


def _texts(value: object) -> list[str]:
    return [str(text) for text in value] if isinstance(value, tuple | list) else [str(value or "")]


def _mismatch(message: Message, grammar: set[str]) -> str:
    """Say how a translation's placeholders differ from the English ones, if they do."""
    english = [set(_fields(text)) for text in _texts(message.id)]
    allowed, names = set.union(*english), {name for name, _ in english[-1]}
    for entry in (entries := _texts(message.string)):
        text, *extras = entry.split(FORM_SEPARATOR)
        try:
            printed = {name for name, spec in _fields(text) if "?" not in spec}
            fields = [field for part in (text, *extras) for field in _fields(part)]
        except ValueError as error:
            return f"cannot be read ({error})."
        # A singular may say "one" in place of its number.
        spare = names - {name for name, _ in english[0]} | {"count"}
        if lacking := names - printed - (spare if entry is not entries[-1] else set()):
            return f"lacks {{{min(lacking)}}}."
        for name, spec in fields:
            if name not in {name for name, _ in allowed}:
                return f"has an unknown {{{name}}}."
            if (name, spec) not in allowed and not _is_grammar(spec, grammar):
                return f"has an unknown form, tag or format in {{{name}:{spec}}}."
        if text.count("**") % 2:
            return "has an unpaired **."
    return ""


def _fields(text: str) -> list[tuple[str, str]]:
    return [(name, spec or "") for _, name, spec, _ in Formatter().parse(text) if name is not None]


def _is_grammar(spec: str, known: set[str]) -> bool:
    if "?" not in spec:
        return bool(GRAMMAR.fullmatch(spec)) and spec.lower() in known
    *choices, otherwise = spec.split("|")
    return "?" not in otherwise and all("?" in c and c.partition("?")[0] in known for c in choices)


def main(new: list[str]) -> int:
    for code in set(new) - set(languages.codes()):
        start(languages.FOLDER / code)
    template, found = extract(), []
    for code in languages.codes()[1:]:
        update(languages.FOLDER / code, template)
        found += [f"{code}: {problem}" for problem in problems(languages.FOLDER / code, template)]
    print(*found, f"{len(template)} messages, {len(found)} problems.", sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
