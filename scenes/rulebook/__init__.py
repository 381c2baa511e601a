"""The in-app rulebook: parsing its Markdown, and drawing its pages and galleries."""
