"""YAML, JSON and spreadsheets as values, and values as data. Nothing here opens a file."""
