"""Mission: Red Planet's pictures, and the measures that baking and drawing them agree on."""
