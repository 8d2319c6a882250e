"""The start of the program, as `setupgen` or as `python -m setupgen`."""

import sys


def run() -> None:
    try:
        from setupgen.cli import main

        main(prog_name="setupgen")
    except KeyboardInterrupt:  # It came before click, or any language, was there to answer it.
        sys.exit(1)


if __name__ == "__main__":
    run()
