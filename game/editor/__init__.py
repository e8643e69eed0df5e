"""The map being edited: its tools, its history and its file. No window."""
