"""What pyproject.toml says, for tools that run before anything is installed."""

import tomllib
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]


def requirements(*extras: str) -> list[str]:
    """The game's libraries, and those of these extras."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    more = (wanted for extra in extras for wanted in project["optional-dependencies"][extra])
    return [*project["dependencies"], *more]
