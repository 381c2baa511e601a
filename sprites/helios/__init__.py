"""Helios Expanse's pictures, and the measures that baking and drawing them agree on."""
