"""The table frame that every game shares."""
