import pytest


@pytest.fixture
def open_kiosk(sit_down, tmp_path):
    """Starts a kiosk with these lines as its config. A second call is a power cut."""

    def start(*lines, words=(), **more):
        config = tmp_path / "event.toml"
        config.write_text("\n".join(lines), encoding="utf-8")
        return sit_down("kiosk", "--config", str(config), *words, **more)

    return start
