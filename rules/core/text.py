"""Which characters a name may contain."""

# Joiners and direction marks are invisible, but Persian, Indic scripts and emoji need them.
_MARKS = "\u200c\u200d\u200e\u200f"


def is_printable(text: str) -> bool:
    """Return whether text can be shown on one line."""
    return all(letter.isprintable() or letter in _MARKS for letter in text)


def is_blank(text: str) -> bool:
    """Return whether text has nothing visible in it."""
    return all(letter.isspace() or letter in _MARKS for letter in text)
