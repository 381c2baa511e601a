"""Challenges: games with a twist and a goal, their files, and the stars that they win."""
