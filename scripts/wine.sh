#!/usr/bin/env bash
# Runs Windows' Python on this checkout, under Wine.
#
#   scripts/wine.sh                        the tests, apart from the browser's
#   scripts/wine.sh -m setupgen generate   Python, with these arguments
#
# It needs pip, micromamba, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32.
# It installs the rest in SETUPGEN_WINE, and does so again whenever pyproject.toml has changed.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
home=$(realpath --canonicalize-missing "${SETUPGEN_WINE:-$HOME/.cache/setupgen-wine}")
python=$home/python

export LC_ALL=C.UTF-8 # Wine reads the names of files in this encoding.
export WINEPREFIX=$home/prefix WINEDEBUG=-all WINEPATH="Z:$python;Z:$python/Library/bin"
export WINEDLLOVERRIDES="mscoree=;mshtml=" # Nothing here needs .NET or a web view.
unset PYTHONDONTWRITEBYTECODE # Nothing is compiled in advance, so each start would be slow.
system=$WINEPREFIX/drive_c/windows/system32

if ! cmp --silent "$root/pyproject.toml" "$home/pyproject.toml"; then
  rm -rf "$python"
  micromamba create --yes --quiet --prefix "$python" --platform win-64 \
    --override-channels --channel conda-forge python=3.12
  rm "$python/DLLs/_wmi.pyd" # Wine cannot answer it, and Python does without it.
  # pip picks dependencies for the system that it runs on, so those for Windows alone are named.
  python3 -m pip install --quiet --upgrade --no-compile --target "$python/Lib/site-packages" \
    --platform win_amd64 --python-version 3.12 --only-binary :all: \
    "${root}[dev,app]" pip colorama pefile pywin32-ctypes
  rm -r "$python/Lib/site-packages/setupgen" # The checkout is used.
  # The tests copy files and ask for a parent process, by calls that Wine 8 lacks.
  cat > "$python/Lib/site-packages/sitecustomize.py" << 'END'
import _winapi, os
del _winapi.CopyFile2
def getppid():
    import ctypes
    facts = (ctypes.c_size_t * 6)()
    ctypes.windll.ntdll.NtQueryInformationProcess(ctypes.c_void_p(-1), 0, facts, 48, None)
    return facts[5]
os.getppid = getppid
END
  wine winecfg -v win10
  # numpy needs Microsoft's C library, which is part of Windows.
  cp --remove-destination "$python/ucrtbase.dll" "$system"
  wine reg add 'HKCU\Software\Wine\DllOverrides' /v ucrtbase /d native,builtin /f > /dev/null
  # Wheels that are written in Rust need this library, which Wine 8 lacks.
  x86_64-w64-mingw32-gcc -shared -x c - -ladvapi32 -o "$system/bcryptprimitives.dll" << 'END'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T size) {
  return SystemFunction036(data, size);
}
END
  cp "$root/pyproject.toml" "$home"
fi

# Python cannot start under Wine with a file for its output, so it gets a pipe.
[ ! -f /dev/stdout ] || exec > >(cat)
[ ! -f /dev/stderr ] || exec 2> >(cat >&2)
[ $# -gt 0 ] || set -- -m pytest "Z:$root/tests" -m "not browser"
PYTHONPATH="Z:$root" exec wine "$python/python.exe" "$@"
