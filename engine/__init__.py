"""The code that all games share. It never names a particular game."""
