import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

import gc
from contextlib import ExitStack
from functools import cache
from threading import Lock

import pytest
from cachetools import LRUCache, cached
from hypothesis import settings

from game.content.shipped import shipped
from game.linkcity import box, catalogue
from game.linkcity.maps import load_map
from game.ui.art.shapes import Svg
from tools.sofa import Sofa

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="module", autouse=True)
def _older_objects_set_aside():
    """Each match begins by collecting garbage, which need not walk all that earlier tests left."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _shipped_art_made_once():
    """Hundreds of tests start the game, and each would paint the same shapes and maps."""
    painted = LRUCache(400 * 2**20, lambda surface: 4 * surface.width * surface.height)
    paint = cached(painted, lock=Lock())(Svg.paint)
    shipped_map = cache(load_map)

    def any_map(file):
        return (shipped_map if file.parent == shipped("levels") else load_map)(file)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Svg, "paint", lambda svg, zoom: paint(svg, zoom).copy())
        for module in box, catalogue:
            patch.setattr(module, "load_map", any_map)
        yield


@pytest.fixture
def sit_down(tmp_path):
    """Starts the game with these arguments and house rules. A second call restarts it."""
    with ExitStack() as running:

        def start(*words, folder=tmp_path, **more):
            running.close()
            return running.enter_context(Sofa(folder, *words, **more))

        yield start
