"""Mending an illegal layout with as few and as small moves as can be found."""
