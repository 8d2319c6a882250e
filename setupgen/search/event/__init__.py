"""Sharing scenery out between tables and rounds."""
