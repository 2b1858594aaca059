import sys

from game.kiosk.pin_note import FILE_NAME, tell_pin


def told(sofa):
    tell_pin(sofa.app.evening.settings, sofa.room, sofa.app.folder)
    return " ".join(sofa.room.notices)


def test_a_made_pin_is_kept_in_a_file_until_the_config_has_its_own(open_kiosk, capsys):
    told(sofa := open_kiosk())
    note, pin = sofa.app.folder / FILE_NAME, sofa.app.evening.settings.pin
    assert note.read_text() == capsys.readouterr().out == f"The operator's PIN is {pin}\n"
    told(open_kiosk('pin = "2468"'))
    assert not note.exists() and not capsys.readouterr().out


def test_a_download_shows_its_pin_at_the_first_start_alone(open_kiosk, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    sofa = open_kiosk()
    assert sofa.app.evening.settings.pin in told(sofa)
    assert told(open_kiosk()) == ""


def test_with_a_console_the_pin_is_not_on_the_screen(open_kiosk):
    assert told(open_kiosk()) == ""
