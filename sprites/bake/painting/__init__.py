"""A brush that paints raised, lit shapes, with its paints and outlines."""
