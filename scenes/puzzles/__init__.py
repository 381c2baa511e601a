"""The screens for puzzles: the list, the table with a task on it, and the solution."""
