"""Finished pages as the bytes of a PDF or a PNG."""
