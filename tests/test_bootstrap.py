"""The first run's set-up, with a stand-in for the venv module and pip."""

import shutil
import subprocess

import pytest

from tools.bootstrap import SetupError, Venv


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text("one")
    venv = Venv(tmp_path)
    venv.steps, venv.pip = [], lambda: 0

    def call(command, **_):
        venv.steps.append("venv" if "venv" in command else command[-1])
        if "venv" in command:
            shutil.rmtree(venv.folder, ignore_errors=True)
            venv.python.parent.mkdir(parents=True)
            venv.python.touch()
            return 0
        return venv.pip()

    monkeypatch.setattr(subprocess, "call", call)
    return venv


def test_a_first_run_says_so_and_a_second_installs_nothing(checkout, capsys):
    checkout.ensure(dev=False)
    assert "First run" in capsys.readouterr().err
    checkout.ensure(dev=False)
    assert checkout.steps == ["venv", "."]


def test_an_interrupted_install_starts_over(checkout):
    def interrupted():
        raise KeyboardInterrupt

    checkout.pip = interrupted
    with pytest.raises(KeyboardInterrupt):
        checkout.ensure(dev=False)
    checkout.pip = lambda: 0
    checkout.ensure(dev=False)
    assert checkout.steps == ["venv", ".", "venv", "."]


def test_a_failed_install_names_the_likely_cause(checkout):
    checkout.pip = lambda: 1
    with pytest.raises(SetupError, match="internet connection"):
        checkout.ensure(dev=False)


def test_the_checks_add_their_tools_and_new_dependencies_are_installed(checkout):
    checkout.ensure(dev=False)
    checkout.ensure(dev=True)
    checkout.ensure(dev=False)
    (checkout.checkout / "pyproject.toml").write_text("two")
    checkout.ensure(dev=False)
    assert checkout.steps == ["venv", ".", ".[dev]", ".[dev]"]
