"""Sharing scenery out between tables and rounds, and printing the result."""
