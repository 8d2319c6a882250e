"""Measuring a table: its tape marks, and how fair it is."""
