"""Messages as data, and their wording in each language."""
