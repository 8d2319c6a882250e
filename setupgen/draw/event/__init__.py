"""The pages at the front of an event's pack."""
