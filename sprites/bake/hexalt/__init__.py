"""The art and sound of HEXALT: a bright ocean."""
