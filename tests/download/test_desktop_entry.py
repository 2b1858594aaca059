import configparser
import shlex
import subprocess
import sys

import pygame
import pytest

from game.config.version import VERSION
from game.core.errors import UserError
from game.launch.desktop_entry import add_to_menu, exec_line

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")


@on_linux
def test_the_menus_entry_starts_this_copy_and_has_its_icon(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    entry, icon = add_to_menu()
    (read := configparser.ConfigParser()).read(entry, encoding="utf-8")
    fields = read["Desktop Entry"]
    assert entry.parent == tmp_path / "applications"
    assert (fields["Icon"], pygame.image.load(icon).size) == (icon.stem, (256, 256))
    assert VERSION in subprocess.check_output(
        [*shlex.split(fields["Exec"]), "--version"], text=True
    )


@on_linux
def test_a_menu_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "applications").touch()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with pytest.raises(UserError, match="the menu cannot be written"):
        add_to_menu()


def test_any_folders_name_can_be_in_the_entry():
    assert exec_line(['/a b/100%/$"é']) == r'"/a b/100%%/\\$\\"é"'
