"""What is the same for every game. Names none of them."""
