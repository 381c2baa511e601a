"""The screens of Helios Expanse."""
