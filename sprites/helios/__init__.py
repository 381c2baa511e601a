"""The pictures of Helios Expanse."""
