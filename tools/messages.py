"""Brings the template and the catalogues up to date with the code: `python -m tools.messages`.

Given FILE.pot, it writes only that.
"""

import argparse
from pathlib import Path

import polib
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po

from game.content.catalogues import compiled
from game.content.languages import COMPILED, MESSAGES, text_of
from game.launch.language_check import TEMPLATE
from tools.bootstrap import CHECKOUT

WIDTH = 100
KEYWORDS = {**DEFAULT_KEYWORDS, "Counted": (1, 2)}
HEADER = r"""# Link Night's messages. The manual's page on languages says how to translate them.
msgid ""
msgstr ""
"Project-Id-Version: Link Night\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

"""


def template() -> Catalog:
    catalogue = Catalog(project="Link Night", charset="utf-8")
    for file in sorted((CHECKOUT / "game").rglob("*.py")):
        where = file.relative_to(CHECKOUT).as_posix()
        for line, message, notes, context in extract_from_file(
            "python", file, KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
        ):
            catalogue.add(message, locations=[(where, line)], auto_comments=notes, context=context)
    for entry in catalogue:
        # Babel takes the "% t" of "99% to" for a placeholder, and msgfmt would then demand it.
        entry.flags.clear()
    return catalogue


def write_template(file: Path) -> int:
    """With no line numbers or date, so that it changes only with its messages."""
    catalogue = template()
    with file.open("wb") as opened:
        opened.write(HEADER.encode())
        write_po(opened, catalogue, WIDTH, omit_header=True, include_lineno=False)
    return len(catalogue)


def update(file: Path) -> int:
    """Adds the new messages with no translation, drops the old, compiles, and counts the new."""
    catalogue = polib.pofile(file, wrapwidth=WIDTH)
    known = {(entry.msgctxt, entry.msgid, entry.msgid_plural): entry for entry in catalogue}
    catalogue.clear()
    for entry in polib.pofile(TEMPLATE):
        entry.occurrences, entry.comment = [], ""
        catalogue.append(known.get((entry.msgctxt, entry.msgid, entry.msgid_plural), entry))
    catalogue.save()
    file.with_name(COMPILED).write_bytes(compiled(text_of(file)))
    return len(catalogue.untranslated_entries())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.messages", description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE.pot", nargs="?", default=TEMPLATE)
    file = parser.parse_args().file
    print(f"{write_template(file)} messages are in {file}")
    if file == TEMPLATE:
        for catalogue in sorted(TEMPLATE.parent.glob(f"*/{MESSAGES}")):
            print(f"{catalogue.parent.name}: {update(catalogue)} to translate")


if __name__ == "__main__":
    main()
