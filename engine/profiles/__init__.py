"""The people who share this computer: their profiles, ratings and daily games."""
