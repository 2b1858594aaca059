import pytest


@pytest.fixture
def desk(tmp_path):
    """Somebody's own folder, from which they drag their files."""
    (tmp_path / "desk").mkdir()
    return tmp_path / "desk"


@pytest.fixture
def save(desk):
    def save(name, text="name\nBakery\nZoo\n"):
        (desk / name).parent.mkdir(parents=True, exist_ok=True)
        (desk / name).write_text(text, encoding="utf-8")
        return desk / name

    return save


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data").mkdir(exist_ok=True)
    return tmp_path / "data"


@pytest.fixture
def kept(data):
    """All that is in the data folder, but for the database."""

    def kept():
        found = (file.relative_to(data).as_posix() for file in data.rglob("*"))
        return sorted(name for name in found if not name.startswith("link-night."))

    return kept
