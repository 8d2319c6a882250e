"""Judging a layout, and proving whether its tokens fit."""
