"""Phones and laptops in real Chromium. Tests, the benchmark and the pictures share them."""

import json
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any, Literal

from playwright.sync_api import Browser, Page, sync_playwright

from dicetrip.words.catalogs import best_language

# Loopback is a secure context, which a home network is not. No other name is ever looked up.
_NAME = "table.test"
_QUIET = [
    f"--host-resolver-rules=MAP {_NAME} 127.0.0.1, MAP * ~NOTFOUND",
    *("--no-proxy-server", "--disable-background-networking"),
    *("--disable-component-update", "--disable-quic", "--disable-gpu"),
    # Some would call out, and the others draw a toolbar for each phone, which nobody sees.
    "--disable-features=HttpsUpgrades,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,"
    "PreconnectToSearch,HttpsFirstBalancedModeAutoEnable,AimEnabled,InitialWebUI,"
    "PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "WebUIReloadButton",
]
PATIENCE = 60
# Scripts press at once, where a person would first look. So presses get a clock of their own, on
# which each comes `pause` milliseconds after the last, however fast or busy this machine is.
PRESS_CLOCK = """(() => {
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    const timed = ["pointerdown", "click", "keydown", "keyup", "change"];
    let now = performance.now();
    window.pause = 1000;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => now += pause, true);
    Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return timed.includes(this.type) ? now : real.call(this); },
    });
})()"""
_ENABLED = ":not([aria-disabled])"
# What a plain player presses, the most pressing first.
MOVES = (
    ":root.laptop .target",
    '[data-intent^="state"]',
    f"[data-region]{_ENABLED}",
    '[data-intent="pass"]',
    f'[data-intent^="give "]{_ENABLED}',
    f".game:not(.ending) .primary{_ENABLED}",
)
_ANSWERED = 'main[aria-busy="false"]'
# Playwright's own waiting looks only now and then, and games have hundreds of taps.
_UNTIL_ANSWERED = """patience => new Promise((done, fail) => {
    const main = document.querySelector("main"), watch = new MutationObserver(look);
    function look() {
        if (main.ariaBusy === "false") done(watch.disconnect());
    }
    watch.observe(main, {attributes: true});
    setTimeout(fail, patience * 1000, "The host did not answer.");
    look();
})"""
_TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
_ASK_FOR_NOTHING = "import('/app.js').then(app => app.intend({kind: 'say', what: ''}))"
_BOXES = """selectors => {
    for (const selector of selectors) {
        const found = [...document.querySelectorAll(selector)];
        if (found.length) return found.map(element => element.getBoundingClientRect().toJSON());
    }
    return [];
}"""
_SPOT = """code => {
    const spot = document.querySelector(`.notes[data-state="${code}"] > [transform]`);
    const {e, f} = spot.getScreenCTM();
    return [e, f];
}"""
_CHOICES = """() => [
    [...document.querySelectorAll(".land.lit")].map(land => land.dataset.state),
    [...document.querySelectorAll("[data-intent]:not([aria-disabled])")].map(b => b.dataset.intent),
]"""


@contextmanager
def chromium(path: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield browser
        browser.close()


@contextmanager
def everyday_chromium(browser: Browser, path: str, folder: Path) -> Iterator[Page]:
    """A tab of another Chromium, which decides for itself what to download, into `folder`.

    Playwright tells those that it starts to accept every download.
    """
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        (preferences := Path(profile, "Default", "Preferences")).parent.mkdir()
        preferences.write_text(json.dumps({"download": {"default_directory": str(folder)}}))
        flags = ("--headless", "--no-sandbox", "--no-first-run", "--remote-debugging-port=0")
        command = [path, *_QUIET, *flags, f"--user-data-dir={profile}", "about:blank"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            try:
                assert process.stderr
                said = next(line for line in process.stderr if "DevTools listening" in line)
                threading.Thread(target=process.stderr.read, daemon=True).start()
                other = browser.browser_type.connect_over_cdp(said.split()[-1], no_defaults=True)
                yield other.contexts[0].pages[0]
                other.close()
            finally:
                process.terminate()


def insecure(link: str) -> str:
    """The link by a name that is no secure context, as no address at home is."""
    return link.replace("127.0.0.1", _NAME)


class Phone:
    TOUCH = True

    def __init__(
        self,
        browser: Browser,
        size: tuple[int, int] = (390, 844),
        theme: Literal["light", "dark"] = "light",
        **more: Any,
    ) -> None:
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=self.TOUCH,
            is_mobile=self.TOUCH,
            color_scheme=theme,
            **more,
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(PRESS_CLOCK)
        self.reader = best_language([more.get("locale", "en")])
        self.errors: list[str] = []
        """Faults of the script, and whatever the content security policy refused."""
        self.taps = 0
        self.page = self.new_tab()

    def new_tab(self) -> Page:
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error.stack)))
        page.on("console", lambda said: self.errors.extend([said.text] * ("Policy" in said.text)))
        return page

    def open(self, link: str) -> None:
        self.page.goto(insecure(link))
        self.wait_for(".join, .lobby, .game")

    def join(self, link: str, name: str) -> None:
        self.open(link)
        self.page.fill('[name="name"]', name)
        self.page.keyboard.press("Enter")
        self.wait_for(".lobby")

    def wait_for(self, selector: str) -> None:
        self.page.wait_for_selector(selector, state="attached")

    def reload(self) -> None:
        self.page.reload()
        self.wait_for(_ANSWERED)

    def resize(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})
        self.settle()

    def settle(self) -> None:
        """Waits until the page has laid itself out, and its map has been fitted."""
        self.page.evaluate(_TWO_FRAMES)

    def catch_up(self) -> None:
        """Waits for all that the host has sent so far."""
        self.page.evaluate(_ASK_FOR_NOTHING)
        self.wait_for(_ANSWERED)

    def has(self, selector: str) -> bool:
        return self.page.locator(selector).count() > 0

    def text(self, selector: str = "main") -> str:
        return self.page.inner_text(selector)

    def tap(self, selector: str) -> None:
        """Waits for it to be there, and afterwards for the host's answer."""
        target = self.page.locator(selector).first
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        assert box is not None
        self._touch(box["x"], box["y"], box["width"], box["height"])

    def press(self, *intents: str) -> None:
        for intent in intents:
            self.tap(f'[data-intent="{intent}"]{_ENABLED}')

    @contextmanager
    def hurrying(self, milliseconds: int) -> Iterator[None]:
        """Each press in it comes so soon after the last, and after whatever has changed since."""
        usual = self.page.evaluate("pause")
        self.page.evaluate("soon => pause = soon", milliseconds)
        yield
        self.page.evaluate("usual => pause = usual", usual)

    def double_tap(self, selector: str, milliseconds: int = 200) -> None:
        """The host answers between the two, however long this machine takes."""
        box = self.page.locator(selector).first.bounding_box()
        assert box is not None
        self._touch(box["x"], box["y"], box["width"], box["height"])
        with self.hurrying(milliseconds):
            self._touch(box["x"], box["y"], box["width"], box["height"])

    def step(self, rng: Random) -> bool:
        """Makes a plain player's next tap. Whether there was one."""
        if boxes := self.page.evaluate(_BOXES, MOVES):
            box = rng.choice(boxes)
            self._touch(box["x"], box["y"], box["width"], box["height"])
        return bool(boxes)

    def _touch(self, left: float, top: float, width: float, height: float) -> None:
        x, y = left + width / 2, top + height / 2
        if self.TOUCH:
            self.page.touchscreen.tap(x, y)
        else:
            self.page.mouse.click(x, y)
        self.taps += 1
        self.page.evaluate(_UNTIL_ANSWERED, PATIENCE)


class Laptop(Phone):
    """It has a mouse, so a tap is a click, and a keyboard."""

    TOUCH = False

    def __init__(self, browser: Browser, size: tuple[int, int] = (1366, 768), **more: Any) -> None:
        super().__init__(browser, size, **more)

    def point_at(self, code: str) -> None:
        self.wait_for(".world")
        self.page.mouse.move(*self.page.evaluate(_SPOT, code))

    def click_state(self, code: str) -> None:
        self.wait_for(".world")
        x, y = self.page.evaluate(_SPOT, code)
        self._touch(x, y, 0, 0)

    def keys(self, *keys: str) -> None:
        """Presses them as fast as can be, and only then waits for the host."""
        for key in keys:
            self.page.keyboard.press(key)
        self.taps += len(keys)
        self.page.evaluate(_UNTIL_ANSWERED, PATIENCE)

    def focused(self, selector: str) -> bool:
        return self.has(f"{selector}:focus")


class KeysOnlyLaptop(Laptop):
    def step(self, rng: Random) -> bool:
        """Presses a plain player's next keys. Whether there were any."""
        lit, intents = self.page.evaluate(_CHOICES)
        gives = [int(intent.split()[1]) for intent in intents if intent.startswith("give ")]
        if lit:
            self.keys(*rng.choice([["PageDown"], ["PageUp"], rng.choice(lit).lower()]), "Enter")
        elif "pass" in intents:
            self.keys("6")
        elif gives and self.has(".gives"):
            self.keys(str(rng.choice(gives) + 1))
        elif "skip" in intents and rng.random() < 0.3:
            self.keys("s")
        elif self.has(MOVES[-1]):
            self.keys("Space")
        else:
            return False
        return True
