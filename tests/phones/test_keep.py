"""A guest takes the finished game home: as a picture, a PDF and a saved game."""

from base64 import b64decode

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QImage

from dicetrip.match.reading import read_file
from dicetrip.ui.learn.review.page import ReviewPage
from tests.needs import need
from tests.packaging.desktop import eventually
from tests.phones.test_between_games import finished_by
from tests.ui import driver
from tests.ui.history.helpers import at_rest, listed, open_history
from tests.ui.test_opening import by_menu, drop
from tools.phones.browser import PRESS_CLOCK, everyday_chromium, insecure

DOWNLOAD_FROM_THE_PAGE = """link => {
    const {href, download} = link;
    Object.assign(document.createElement("a"), {href, download: `plain ${download}`}).click();
}"""


def test_all_three_arrive_in_a_chromium_that_holds_back_insecure_downloads(browser, host, tmp_path):
    (folder := tmp_path / "downloads").mkdir()
    link = host.ask("host", "rolling-america", [["Robin", "easy"]], seed=3)
    with everyday_chromium(browser, need("chromium"), folder) as page:
        page.emulate_media(reduced_motion="reduce")
        page.add_init_script(PRESS_CLOCK)
        page.goto(insecure(link))
        page.fill('[name="name"]', "Zoë")
        page.keyboard.press("Enter")
        page.wait_for_selector(".lobby")
        assert host.ask("click", "Start the game")
        host.ask("skip")
        page.press('[data-intent="sheet"]', "Enter")
        arrived = {}
        for caption, suffix in (("picture", "png"), ("PDF", "pdf"), ("game", "dicetrip")):
            page.click(f'a:text("Save {caption}")')
            (arrived[suffix],) = eventually(lambda s=suffix: list(folder.glob(f"*.{s}")), 20)

        # This Chromium does hold back the same PDF, if the page itself starts the download.
        page.keyboard.press("Shift+Tab")
        page.locator('a:text("Save PDF")').evaluate(DOWNLOAD_FROM_THE_PAGE)
        eventually(lambda: list(folder.glob("Unconfirmed *")), 20)
        assert not list(folder.glob("plain *"))

    assert QImage(str(arrived["png"])).width() > 1000
    assert "Zoë" in PdfReader(arrived["pdf"]).pages[0].extract_text()
    kept = read_file(arrived["dicetrip"]).record
    assert kept.finished and kept.id == host.ask("record")["id"]


def by_import(window, path):
    driver.click(open_history(window), "Import…")
    driver.pick_file(path)


@pytest.mark.parametrize("way_in", [by_menu, drop, by_import])
def test_a_kept_game_comes_into_the_guests_own_history(window, tmp_path, way_in):
    _, ada, _ = finished_by("Ada", "Bo", game="rolling-america")
    (path := tmp_path / "kept.dicetrip").write_bytes(b64decode(ada.ask("/keep")["game"]))
    way_in(window, path)
    driver.settle()
    history = at_rest(window) if way_in is by_import else open_history(window)
    assert len(listed(history)) == 1
    driver.click(history, "Review")
    assert isinstance(window.page, ReviewPage)


@pytest.fixture
def at_the_end(host, new_phone, wifi):
    phone, line = new_phone(), wifi(host.ask("host", "dodge-dice", [["Robin", "easy"]], seed=1))
    phone.join(line.link, "Ada")
    assert host.ask("click", "Start the game")
    host.ask("skip")
    phone.wait_for(".ending")
    return phone, line


def test_a_download_that_fails_says_so_and_can_be_tried_again(at_the_end):
    phone, line = at_the_end
    line.down = True
    line.cut()
    phone.press("sheet")
    phone.wait_for('dialog .problem:has-text("could not be fetched")')
    line.down = False
    phone.tap('dialog :text("Try again")')
    phone.wait_for("img.sheet")


def test_a_host_that_never_answers_is_not_waited_for_for_ever(at_the_end):
    phone, _ = at_the_end
    phone.page.route("**/keep", lambda route: None)
    # Not Playwright's clock, which also rewrites the times of presses.
    phone.page.evaluate("""() => {
        const usual = setTimeout;
        window.setTimeout = (then, ms) => ms === 20_000 ? (window.giveUp = then) : usual(then, ms);
    }""")
    phone.press("sheet")
    assert "Drawing your sheet" in phone.text("dialog")
    phone.page.evaluate("giveUp()")
    phone.wait_for('dialog .problem:has-text("could not be fetched")')


@pytest.mark.parametrize("fetched", [False, True])
def test_after_the_table_has_closed_only_what_was_fetched_can_be_saved(host, at_the_end, fetched):
    phone, _ = at_the_end
    if fetched:
        phone.press("sheet")
        phone.wait_for("img.sheet")
        phone.tap(".close-button")
    host.ask("close_table")
    phone.wait_for('.trouble:has-text("closed the table")')
    phone.press("sheet")
    if fetched:
        with phone.page.expect_download() as download:
            phone.tap('a:text("Save game")')
        assert read_file(download.value.path()).record.finished
    else:
        phone.wait_for('dialog .problem:has-text("The table is closed")')
