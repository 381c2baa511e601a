"""The portraits of the rivals and of people, each in six moods."""
