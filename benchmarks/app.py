"""Times a built app against the installed setupgen. See `docs/performance.md`.

Usage: python benchmarks/app.py dist/setupgen
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

YARDSTICK = [sys.executable, "-c", "import shapely, click, yaml, svgwrite"]
RUNS = 7


def seconds(command):
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        return time.perf_counter() - start


if __name__ == "__main__":
    app = Path(sys.argv[1]).resolve()
    print(f"{app.name}: {app.stat().st_size / 1e6:.0f} MB")
    for job in ("--version", "generate --seed 7 -o a.pdf"):
        commands = [[sys.executable, "-m", "setupgen", *job.split()], [app, *job.split()]]
        runs = [[seconds(it) for it in (YARDSTICK, *commands)] for _ in range(RUNS)]
        installed, built = (statistics.median(it[n] / it[0] for it in runs) for n in (1, 2))
        yardstick = statistics.median(it[0] for it in runs)
        print(f"{job}: installed {installed:.1f}x, app {built:.1f}x, yardstick {yardstick:.2f} s")
