"""The board during a round: legal cells, cones, the cursor and locations tried on their cones."""

from collections.abc import Collection

from game.config.language import _, pgettext
from game.linkcity.level import Cell
from game.linkcity.rules.city import Tile
from game.linkcity.rules.phases import Bonus, Cones, Guess, Miss, Reveal, Secret
from game.linkcity.rules.sheet import CONES, Choice
from game.linkcity.tv import art, tiles
from game.linkcity.tv.board import Board
from game.linkcity.tv.crane import draw_crane, draw_proposal
from game.linkcity.tv.glide import Glide
from game.linkcity.tv.land import Land
from game.linkcity.tv.layout import WINDOW
from game.linkcity.views import Placing, RoundView
from game.ui import theme
from game.ui.art import shapes
from game.ui.brush import Brush
from game.ui.motion import LONG_AGO, hop

# Cones that are too far apart for one shot are visited in turn.
VISIT_S = 2.5


class Site:
    def __init__(self, board: Board, land: Land) -> None:
        self._board = board
        self._land = land
        self._cursor = Glide(theme.QUICK_S)
        self._proposals: dict[tuple[int, str, int], Glide] = {}
        self.cone_placed_at = self.revealed_at = LONG_AGO

    def draw(self, brush: Brush, view: RoundView) -> None:
        board, city, cursor = self._board, self._land.city(view), _cursor(view)
        plots = view.placing.cells if view.placing else ()
        with board.showing(brush, city, self._subject(brush, view), plots, view.sheet.cells):
            if cursor and isinstance(view.phase, Bonus):
                board.draw_line_closed_by(
                    brush, city, Tile(cursor.cell, view.phase.place, cursor.closed)
                )
            self._draw_cones(brush, view)
            self._draw_proposals(brush, view)
            draw_crane(brush, board, view, self.revealed_at)
            if cursor and not cursor.is_on_back:
                self._draw_cursor(brush, view, cursor)
            self._point_to_cones_out_of_sight(brush, view)

    def is_busy_below(self, view: RoundView) -> bool:
        """Whether a notice would hide more at the foot of the window than at its head."""
        camera = self._board.camera
        shot = camera.goal
        middle = shot.y + (camera.clear.centery - WINDOW.centery) / shot.cell_px
        ys = [y for _, y in ([view.placing.cell] if view.placing else view.sheet.cells)]
        calm = camera.clear.h / shot.cell_px / 2 - 2
        return bool(ys) and max(ys) - middle > max(middle - min(ys), calm)

    def _subject(self, brush: Brush, view: RoundView) -> Collection[Cell]:
        sheet = view.sheet
        if cursor := _cursor(view):
            return [cursor.cell]
        if not sheet.cells or not isinstance(view.phase, Cones | Secret | Guess | Reveal):
            return [view.tiles[-1].cell if sheet.cells else (0, 0)]
        if self._board.holds(brush, sheet.cells):
            return sheet.cells
        if isinstance(view.phase, Reveal):
            row = max(0, len(sheet.answers) - (not view.suspense))
            cones = sheet.answers if row < len(sheet.answers) else sheet.guess
            return [sheet.cell_of(cones[row])]
        visited = sheet.cells[int(view.elapsed_s / VISIT_S) % len(sheet.cells)]
        company = [visited]
        for cell in sheet.cells:
            if self._board.holds(brush, [*company, cell]):
                company.append(cell)
        return company

    def _draw_cones(self, brush: Brush, view: RoundView) -> None:
        board = self._board
        covered = _tried(view)[len(view.sheet.answers) :]
        for number, cone in enumerate(_standing(view)):
            x, y = cell = view.sheet.cell_of(cone)
            is_miss = isinstance(view.phase, Miss)
            trees = None if is_miss or cone in covered else view.city.trees_for(cell)
            board.put(brush, art.plot(board.px, art.CONE_COLOURS[cone], trees), cell)
            if cone not in covered:
                is_newest = cone is view.sheet.cones[-1]
                bounce = hop(brush.progress(self.cone_placed_at)) if is_newest else 0
                board.put(brush, art.standing_cone(cone, board.px), (x, y - 0.15 - 0.18 * bounce))
            if is_miss:
                board.put(
                    brush,
                    art.caption((_("Mayor"), pgettext("a cone", "Guess"))[number]),
                    (x, y + 0.27),
                )

    def _draw_proposals(self, brush: Brush, view: RoundView) -> None:
        board, sheet = self._board, view.sheet
        for row, cone in enumerate(_tried(view)):
            # The crane has the one in suspense.
            if row < len(sheet.answers) + bool(view.suspense):
                continue
            # The guess has glides of its own, or it would set out from the mayor's open choice.
            key = (view.round, "guess" if sheet.guess else "curtain", row)
            glide = self._proposals.setdefault(key, Glide(theme.MOVE_S))
            (x, y), done = glide.to(brush, sheet.cell_of(cone))
            y -= 0.03 + 0.3 * hop(done) + 0.02 * brush.sway(1.8, row / 4)
            draw_proposal(brush, board, sheet.offer[row], cone, (x, y))

    def _draw_cursor(self, brush: Brush, view: RoundView, cursor: Placing) -> None:
        board = self._board
        (x, y), _ = self._cursor.to(brush, cursor.cell)
        lift = 0.06 + 0.03 * brush.sway(1.2)
        match view.phase:
            case Cones():
                cone = CONES[len(view.sheet.cells)]
                trees = view.city.trees_for(cursor.cell)
                under = art.plot(board.px, art.CONE_COLOURS[cone], trees, is_solid=True)
                board.put(brush, under, (x, y))
                board.put(brush, art.standing_cone(cone, board.px), (x, y - 0.14 - lift))
            case Miss(row):
                board.put(brush, tiles.face(view.sheet.offer[row], board.px), (x, y - lift / 2))
            case Bonus(place):
                board.put(brush, tiles.face(place, board.px, cursor.closed), (x, y - lift / 2))
        board.put(brush, art.pointer(board.px + 22), (x, y))

    def _point_to_cones_out_of_sight(self, brush: Brush, view: RoundView) -> None:
        sheet, clear = view.sheet, self._board.camera.clear
        inner = clear.inflate(-84, -84)
        for cone in _standing(view):
            x, y = self._board.on_screen(sheet.cell_of(cone))
            if not clear.collidepoint(x, y):
                at = max(inner.left, min(x, inner.right)), max(inner.top, min(y, inner.bottom))
                brush.put(shapes.disc(72, brush.colour(theme.PANEL)), at)
                brush.put(art.cone(cone, 54), (at[0], at[1] - 3))


def _cursor(view: RoundView) -> Placing | None:
    return None if view.is_replay else view.placing


def _tried(view: RoundView) -> Choice:
    if view.matching:
        return view.matching.choice
    return view.sheet.guess if isinstance(view.phase, Reveal) else ()


def _standing(view: RoundView) -> Choice:
    """After a miss, only the mayor's cone and the table's are left."""
    sheet = view.sheet
    if isinstance(view.phase, Miss):
        return sheet.answers[view.phase.row], sheet.guess[view.phase.row]
    if not isinstance(view.phase, Cones | Secret | Guess | Reveal):
        return ()
    return tuple(cone for cone in sheet.cones if sheet.cell_of(cone) not in view.city.at)
