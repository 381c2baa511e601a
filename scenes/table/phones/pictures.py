"""Card art as data URLs."""

from base64 import b64encode
from collections.abc import Callable
from functools import cache, partial
from io import BytesIO

import pygame
from pygame import Surface


def lazy_url(art: Surface) -> Callable[[], str]:
    """Encoding takes longer than a frame may, so the server's thread does it, on its own copy."""
    return cache(partial(_url, art.copy()))


def _url(art: Surface) -> str:
    kind, data = "jpeg" if art.get_at((0, 0)).a == 255 else "png", BytesIO()
    pygame.image.save(art, data, f"art.{kind}")
    return f"data:image/{kind};base64,{b64encode(data.getvalue()).decode()}"
