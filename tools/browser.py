"""A real Chromium, as a phone with a touch screen."""

import json
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, Route, sync_playwright

from game.phones.files import LOGO, bug_file, emoji_file, kind_of, page_files
from game.table.phones import Phones

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
QUIET = (
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    # This takes the place of Playwright's own list. The first two cost each phone two processes.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,PreconnectToSearch,"
    "HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding",
)
SMALL, LARGE = (360, 640), (430, 932)
ALL_LOADED = """Promise.allSettled([
    document.fonts.load("1em 'Fredoka One'"), ...[...document.images].map((it) => it.decode()),
])"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
FIND_FAULTS = """[...document.querySelectorAll("button, a, input, h1, p")].flatMap((it) => {
    const box = it.getBoundingClientRect();
    const isBeside = box.left < 0 || box.right > innerWidth;
    const isBelow = box.bottom > innerHeight && !it.closest("main:not(:has([data-timed]))");
    const isSmall = it.matches("button, a, input") && Math.min(box.width, box.height) < 43.5;
    const spills = it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 4;
    return [
        !it.closest(".map") && (isBeside || isBelow) && "is out of reach",
        isSmall && "is too small",
        spills && !it.matches("input") && "is clipped",
    ].filter(Boolean).map((fault) => `${it.ariaLabel ?? it.textContent} ${fault}`);
})"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


def new_phone(browser: Browser, size: tuple[int, int] = SMALL, locale: str = "en-GB") -> Page:
    """With cookies of its own."""
    width, height = size
    viewport: Any = {"width": width, "height": height}
    return browser.new_context(
        viewport=viewport, has_touch=True, is_mobile=True, locale=locale
    ).new_page()


def serve_files(page: Page, phones: Phones | None = None) -> None:
    """Answers the page's requests with no server."""
    files = page_files()

    def serve(route: Route) -> None:
        path = Path(urlsplit(route.request.url).path)
        name, body = path.name or "index.html", None
        if path.parent.name == "emoji":
            body = emoji_file(path.stem)
        elif path.parent.name == "bugs":
            body = bug_file(name)
        elif name == LOGO and phones:
            body = phones.logo
        elif path.parent.name == "keepsakes" and phones:
            body = phones.keepsakes[name].result()
        route.fulfill(body=body or files.get(name, b""), content_type=kind_of(name))

    page.route("**/*", serve)
    page.route("**/links", lambda route: route.abort())


def faults_of_layout(page: Page) -> list[str]:
    """Targets that are too small for a thumb, and whatever is clipped or out of reach."""
    return list(page.evaluate(FIND_FAULTS))


def photograph(
    screens: Mapping[str, Any],
    folder: Path,
    phones: Phones | None = None,
    sizes: Sequence[tuple[int, int]] = (SMALL,),
) -> list[str]:
    """Saves the real page with each screen, both ways up. Gives the faults of their layout."""
    folder.mkdir(parents=True, exist_ok=True)
    faults = []
    with chromium() as browser:
        page, showing = new_phone(browser), ""
        serve_files(page, phones)
        page.route_web_socket("**/socket", lambda socket: socket.send(showing))
        for name, screen in screens.items():
            showing = json.dumps(screen)
            page.goto("http://127.0.0.1/")
            page.get_by_role("heading").wait_for(state="attached")
            page.evaluate(ALL_LOADED)
            for width, height in *sizes, *(size[::-1] for size in sizes):
                page.set_viewport_size({"width": width, "height": height})
                page.evaluate(NEXT_FRAME)
                shot = f"{name}-{width}x{height}.png"
                page.screenshot(path=folder / shot)
                faults += [f"{shot}: {fault}" for fault in faults_of_layout(page)]
    return faults
