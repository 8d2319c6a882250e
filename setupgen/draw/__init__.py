"""Pure functions from the model to pages."""
