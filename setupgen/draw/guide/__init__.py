"""The guide: one HTML file that builds a table step by step, on a phone."""
