"""Placing scenery and tokens, and deciding whether the tokens fit."""
