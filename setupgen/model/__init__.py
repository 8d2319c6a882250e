"""Frozen values: shapes, layouts, scenarios and collections. Every length is in inches."""
