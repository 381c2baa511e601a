"""What Mission: Red Planet gives the teacher."""
