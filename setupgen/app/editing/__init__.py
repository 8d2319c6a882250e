"""Laying a table out by hand: all that the editor does, apart from showing it."""
