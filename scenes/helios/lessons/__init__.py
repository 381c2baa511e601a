"""What Helios Expanse gives the teacher."""
