"""Art and sound files, and the code that bakes, tints and caches them."""
