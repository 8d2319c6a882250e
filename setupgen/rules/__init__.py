"""The kinds of rule. Each one judges a layout and tells the solver where an item may go."""
