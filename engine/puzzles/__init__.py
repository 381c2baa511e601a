"""Puzzles: their files, their proofs, and judging a try. engine/lab/puzzles mines them."""
