"""What a booth needs that draws nothing: the staff's choices, and a supervisor."""
