"""How fair a table is, and making it fairer."""
