"""The version of Starboard. The wheel and the packages take theirs from this file."""

VERSION = "0.2.0"
