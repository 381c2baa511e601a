"""The rivals: the bots' names, faces, styles and remarks."""
