"""The ghost memory game: its deals, its rules of play and its pages."""
