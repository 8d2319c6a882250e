"""Tape measurements from which a table can be built, and still be legal."""
