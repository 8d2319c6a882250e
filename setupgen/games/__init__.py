"""What knows one game by name."""
