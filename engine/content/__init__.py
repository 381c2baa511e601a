"""Reads files into the plain data that rules are set up with."""
