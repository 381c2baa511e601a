"""Commands for training and testing the bots. They are not shipped with the app."""
