"""One function for each job. Data goes in and comes out, and nothing is printed."""
