"""Where one item may go, given the rules and all that stands already."""
