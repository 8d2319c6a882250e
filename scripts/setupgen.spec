# The app, as one file for the system that builds it:  pyinstaller scripts/setupgen.spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

root = Path(SPECPATH).parent
package = root / "setupgen"
data = [it for it in package.rglob("*") if it.is_file() and it.suffix not in (".py", ".pyc")]

found = Analysis(
    ["launcher.py"],
    pathex=[str(root)],
    datas=[
        *((it, it.parent.relative_to(root)) for it in data),
        (root / "layouts/*.yaml", "setupgen/data/layouts"),
        *collect_data_files("font_source_sans_pro"),
        *copy_metadata("setupgen", recursive=True),  # The libraries' licences are in it.
    ],
    excludes=["_pytest", "fontTools", "setuptools"],  # Libraries offer to use them, if installed.
)
EXE(PYZ(found.pure), found.scripts, found.binaries, found.datas, name="setupgen", upx=False)
