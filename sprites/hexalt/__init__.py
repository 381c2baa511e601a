"""The pictures of HEXALT, and the dimensions that the baking and drawing code share."""
