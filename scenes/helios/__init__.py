"""The table for Helios Expanse."""
