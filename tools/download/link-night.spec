# PyInstaller runs this, and gives it `workpath`.
from pathlib import Path

from tools.download.freezing import freeze

freeze(Path(workpath))
