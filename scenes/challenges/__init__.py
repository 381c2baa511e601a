"""The challenges' screens: the map, the goals at the table, and the stars at the end."""
