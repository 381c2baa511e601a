"""Mission: Red Planet: rockets, characters and majorities on Mars."""
