"""`python -m setupgen` is the same program as `setupgen`."""

from setupgen.cli import main

if __name__ == "__main__":
    main(prog_name="setupgen")
