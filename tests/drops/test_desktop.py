from unittest.mock import Mock

from game.engine import sdl
from game.engine.desktop import RealDesktop


def test_a_full_screen_game_becomes_a_window_while_the_folder_is_shown(data, kept, monkeypatch):
    monkeypatch.setattr(sdl, "open_folder", open_folder := Mock(return_value=True))
    desktop = RealDesktop(window := Mock(is_full_screen=True))
    assert desktop.show_folder(data, ["decks"]).result()
    open_folder.assert_called_once_with(data)
    assert kept() == ["decks"]
    desktop.cover()
    desktop.cover()
    desktop.close()
    assert [call.args for call in window.set_full_screen.mock_calls] == [(False,), (True,)]
