"""A pseudo-locale: English with every word 40% longer, and an accent on every vowel.

It is written out as a translator would write a language, so it needs no code of its own in the app.
"""

import re
from contextlib import contextmanager
from unittest.mock import patch

from engine import languages
from scenes.commands import catalogues

CODE = "en_XA"
_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_PARTS = re.compile(r"(\{[^{}]*\}|\]\([^)]*\)|<!--.*?-->)|[A-Za-z]+")


def translate(text):
    """Placeholders, links and comments are kept as they are."""
    owed = 0.5

    def lengthen(part):
        nonlocal owed
        if name := re.fullmatch(r"\{(\w+)\}", part[0]):
            # This adds nothing, but it fails wherever a real translation could not inflect a name.
            return f"{part[0]}{{{name[1]}:vowel?|}}"
        if choice := re.fullmatch(r"\{(\w+):\w+\?(.*)\}", part[0]):
            return f"{{{choice[1]}:vowel?{choice[2].translate(_ACCENTS)}}}"
        if part[1]:
            return part[0]
        word = part[0]
        # The space after a word counts too, so that the whole text grows by 40%.
        owed += 0.4 * (len(word) + (text[part.end() : part.end() + 1] == " "))
        extra, owed = int(owed), owed % 1
        tail = (word if word.isupper() else word.lower())[-extra:] if extra else ""
        return (word + tail).translate(_ACCENTS)

    return _PARTS.sub(lengthen, text)


def write(locales, template):
    """Add the language to a folder of languages."""
    catalogues.start(folder := locales / CODE)
    catalogue = catalogues.read(folder)
    for message in list(template)[1:]:
        text = tuple(map(translate, message.id)) if message.pluralizable else translate(message.id)
        catalogue.add(message.id, text, context=message.context)
    catalogues.write(folder, catalogue)
    for name, page in catalogues.english_pages().items():
        text = translate(page.read_text("utf-8"))
        (folder / name).write_text(f"{catalogues.stamp(page)}\n{text}", "utf-8")


@contextmanager
def installed(locales):
    """Make the app take its languages from this folder."""
    with patch.object(languages, "FOLDER", locales):
        yield
