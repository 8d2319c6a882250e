"""Frozen values: layouts, scenarios, collections and results. Every length is in inches."""
