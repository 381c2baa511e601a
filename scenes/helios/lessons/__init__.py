"""The tutorial, demo, tips and rules pages of Helios Expanse."""
