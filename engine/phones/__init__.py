"""The server that phones join. It knows no game: it carries feeds out and taps back."""
