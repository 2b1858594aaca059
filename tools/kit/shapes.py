"""The few SVG shapes from which everything is drawn."""

from collections.abc import Iterable

Point = tuple[float, float]

SHADOW = "#12303a"


def oval(x: float, y: float, across: float, down: float, fill: str, alpha: float = 1) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="{fill}" opacity="{alpha}"/>'


def dot(x: float, y: float, radius: float, fill: str, alpha: float = 1) -> str:
    return oval(x, y, radius, radius, fill, alpha)


def box(
    x: float, y: float, width: float, height: float, fill: str, radius: float = 0, alpha: float = 1
) -> str:
    frame = f'x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"'
    return f'<rect {frame} fill="{fill}" opacity="{alpha}"/>'


def shape(path: str, fill: str, rounding: float = 0, alpha: float = 1) -> str:
    """`rounding` softens the corners with a stroke of the same colour."""
    stroke = f'stroke="{fill}" stroke-width="{rounding}" stroke-linejoin="round"'
    return f'<path d="{path}Z" fill="{fill}" opacity="{alpha}" {stroke if rounding else ""}/>'


def line(path: str, stroke: str, width: float, alpha: float = 1) -> str:
    pen = f'stroke="{stroke}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" opacity="{alpha}" {pen}/>'


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def at(x: float, y: float, *parts: str, size: float = 1, degrees: float = 0) -> str:
    placing = f"translate({x} {y}) rotate({degrees}) scale({size})"
    return f'<g transform="{placing}">{"".join(parts)}</g>'
