"""The log."""

from scenes.core.legacy import LegacyLog


class HeliosLog(LegacyLog):
    pass
