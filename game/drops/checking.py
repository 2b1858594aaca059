"""Checks a dropped file as `link-night check` would, and keeps it. It is for a worker."""

import errno
import os
from pathlib import Path

from game.config.games import GAME_LIST
from game.config.language import _
from game.content.files import legible
from game.content.parcels import parts_folder
from game.core.errors import Unusable, UserError
from game.drops.copying import copying, earlier_copy, free_place
from game.drops.outcome import Kept, Outcome
from game.session.formats import box_types, file_kinds, games_in
from game.table.files import FileKind, Report, kind_of


def take_in(file: Path, data_folder: Path) -> Outcome:
    try:
        return _taken_in(file, Path(os.path.realpath(data_folder)))
    except (Unusable, UserError) as cause:
        causes = str(cause).removeprefix(legible(f"{file}: ")).splitlines()
    except OSError as error:
        causes = [_why_not_copied(error)]
    return Outcome(
        dropped=file, real_path=Path(os.path.realpath(file)), remarks=tuple(map(legible, causes))
    )


def _taken_in(file: Path, data_folder: Path) -> Outcome:
    if os.path.isdir(file):  # noqa: PTH112 (what cannot be looked at is refused further on)
        raise Unusable(_("It is a folder. Open it, and drop the level, deck or sheet itself."))
    if not (kind := kind_of(file, file_kinds().values())):
        raise Unusable(
            _("It is not a level (.tmx, .tmj), a deck or a sheet of questions (.csv, .xlsx, .ods).")
        )
    report = _checked(file, kind)
    warnings, sources = report.warnings, kind.pack(file, "").sources
    is_here = file.resolve().is_relative_to(data_folder)
    place = file.resolve() if is_here else earlier_copy(file, kind, data_folder)
    is_new = place is None
    if place is None:
        place = free_place(file, kind, data_folder)
        with copying(kind.pack(file, parts_folder(place).name), place) as draft:
            report = _checked_copy(draft, kind)
    elif place.name != file.name:
        report = _checked_copy(place, kind)  # Its title may have a number.
    return Outcome(
        dropped=file,
        real_path=file.resolve(),
        kept=_kept(place, kind, data_folder, is_new=is_new),
        summary=_summary(report),
        remarks=tuple(dict.fromkeys(map(legible, (*warnings, *report.warnings)))),
        sources=sources,
    )


def _checked(file: Path, kind: FileKind) -> Report:
    return (kind.check_for_the_room or kind.check)(file)


def _checked_copy(copy: Path, kind: FileKind) -> Report:
    try:
        return _checked(copy, kind)
    except UserError as error:
        raise Unusable(str(error).removeprefix(legible(f"{copy}: "))) from error


def _summary(report: Report) -> str:
    """Its first two lines, unless the warnings have begun by then."""
    first, *more = report.summary().splitlines()
    return " ".join([first, *more[: len(more) > len(report.warnings)]])


def _kept(file: Path, kind: FileKind, data_folder: Path, *, is_new: bool) -> Kept:
    game, box = next((game, box) for game, box in box_types().items() if kind in box.files)
    return Kept(
        file=file.resolve(),
        path_shown=legible(str(file.relative_to(data_folder))),
        is_new=is_new,
        key=kind.key,
        game=game,
        game_title=box.play.title,
        formats=tuple(name for name in GAME_LIST if game in games_in(name)),
    )


def _why_not_copied(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return _("The disk is full. Make some room, and drop it again.")
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return _("The data folder is read-only, so nothing can be copied to it.")
    return _("It could not be copied to the data folder ({reason}).", reason=error.strerror)
