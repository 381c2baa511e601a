"""What HEXALT gives the teacher."""
