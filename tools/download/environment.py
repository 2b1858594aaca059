"""A virtual environment of a tool's own, apart from the checkout's .venv."""

import shutil
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

Run = Callable[[Sequence[str | Path]], object]


def prepared(
    folder: Path,
    base_python: Path,
    wanted: Sequence[str],
    *,
    is_windows: bool,
    run: Run = subprocess.check_call,
) -> Path:
    """Gives its Python. It is made anew unless the same was asked for, and installed, last time."""
    python = folder / ("Scripts/python.exe" if is_windows else "bin/python")
    receipt, order = folder / "installed.txt", "\n".join([str(base_python), str(folder), *wanted])
    if not (receipt.exists() and receipt.read_text(encoding="utf-8") == order):
        print(f"== installing libraries into {folder}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        run([base_python, "-m", "venv", folder])
        run([python, "-m", "pip", "install", "--quiet", "--no-compile", *wanted])
        receipt.write_text(order, encoding="utf-8")
    return python
