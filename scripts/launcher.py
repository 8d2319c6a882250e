"""Where the app starts, and each of its worker processes."""

import sys
from multiprocessing import freeze_support

if __name__ == "__main__":
    try:
        freeze_support()
        from setupgen.cli.desktop import launch

        launch(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(1)
