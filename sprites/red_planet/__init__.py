"""The pictures of Mission: Red Planet."""
