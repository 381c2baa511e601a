"""The HEXALT table."""
