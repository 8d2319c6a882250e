"""The long searches: generating, balancing, mending, and planning an event."""
