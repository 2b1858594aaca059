"""The canvas as it appears on screens of other sizes, scaled by SDL's renderer as in the game."""

from pygame import Surface, Window
from pygame._sdl2.video import Renderer, Texture

SIZES = {"720p": (1280, 720), "1080p": (1920, 1080), "4k": (3840, 2160), "4x3": (1024, 768)}


class Screen:
    def __init__(self, size: tuple[int, int]) -> None:
        self._window = Window(size=size, hidden=True)
        self._renderer = Renderer(self._window, accelerated=0)

    def showing(self, canvas: Surface) -> Surface:
        renderer = self._renderer
        renderer.logical_size = canvas.size
        renderer.draw_color = "black"
        renderer.clear()
        Texture.from_surface(renderer, canvas).draw()
        renderer.logical_size = (0, 0)
        return renderer.to_surface()
