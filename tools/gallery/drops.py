"""Dropping files on the window, and opening the data folder."""

from game.content.shipped import shipped
from tools.gallery.party import Party, Sights, choose, see
from tools.gallery.sheets import BAD_ROWS, LOST_PICTURE


def drops(party: Party) -> Sights:
    desk = party.folder / "desk"
    (desk / "6").mkdir(parents=True)
    written = {
        "1.csv": "name\n101\n102\n",
        "2.csv": "name\n" + "101\n" * 12,
        "3.csv": BAD_ROWS,
        f"{'4' * 90}.csv": LOST_PICTURE,
        "5.pdf": "%PDF",
    }
    for name, text in written.items():
        (desk / name).write_text(text)
    level = (shipped("levels") / "kit" / "starter.tmx").read_text(encoding="utf-8")
    (desk / "7.tmx").write_text(level.replace('name="title"', 'name="draft"'), encoding="utf-8")
    with party.arrive() as sofa:
        host = sofa.pad()
        sofa.drop(desk / "1.csv")
        yield see(sofa, "added")
        host.tap("b")
        choose(sofa, host, "Options")
        host.tap("up", "up")
        yield see(sofa, "options")
        host.tap()
        yield see(sofa, "folder")
    with party.arrive("--game", "linkity") as sofa:
        host, *_ = party.sit(sofa, 3)
        sofa.drop(*sorted(desk.iterdir()))
        for sight in "again", "warnings", "bad-rows", "long-name", "unknown", "a-folder", "level":
            yield see(sofa, sight)
            host.tap("down")
