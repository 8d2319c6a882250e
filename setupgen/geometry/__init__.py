"""Shapes, the ground that they cover, and exact distances. Nothing here knows a game."""
