"""A phone's sounds and its reveal, in real Chromium."""

import pytest

from dicetrip.speaker.mixer import RATE
from tests.sound.server import samples

# Playwright's browser is muted, so the test notes the length of each sound as it starts.
NOTES_SOUNDS = """
    window.started = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        started.push(this.buffer.duration);
        start.call(this, when);
    };
"""
# The page's own clock moves only when it is told to.
STOPS_THE_CLOCK = "window.time = 0; performance.now = () => time"


@pytest.fixture
def sit_down(host, new_phone):
    def sit_down(others=("Bo", "Cy", "Dee"), **how):
        phone = new_phone(**how)
        phone.page.add_init_script(NOTES_SOUNDS + STOPS_THE_CLOCK)
        phone.join(host.ask("host", "rolling-america", [], seed=3), "Ada")
        host.ask("seat", *others)
        assert host.ask("click", "Start the game")
        phone.wait_for(".game")
        return phone

    return sit_down


def hears(phone, *names):
    phone.page.wait_for_function(f"() => started.length >= {len(names)}")
    lengths = [len(samples(name)) / RATE for name in names]
    assert phone.page.evaluate("started.splice(0)") == pytest.approx(lengths, abs=0.001)


def at(phone, milliseconds):
    phone.page.evaluate(f"time = {milliseconds}; import('/app.js').then(m => m.app.redraw())")


def test_it_sounds_its_own_moves_until_it_is_muted_for_good(sit_down):
    phone = sit_down()
    fetched = phone.page.evaluate("performance.getEntriesByType('resource').map(r => r.name)")
    assert not any(name.endswith(".wav") for name in fetched)
    phone.press("roll")
    hears(phone, "dice")
    phone.tap('.land[data-state="MT"]')
    hears(phone, "refusal")
    phone.tap(".menu-button")
    phone.tap(".mute")
    phone.reload()
    phone.press("state TX", "undo")
    phone.tap(".menu-button")
    phone.tap('.mute[aria-pressed="true"]')
    hears(phone, "turn")
    phone.tap(".close-button")
    phone.press("state TX")
    hears(phone, "pencil")


def test_sound_comes_back_after_a_lock_that_left_its_context_dead(sit_down):
    phone = sit_down()
    phone.page.evaluate("""() => {
        const resume = AudioContext.prototype.resume;
        window.used = new Set();
        window.dead = new Set();
        AudioContext.prototype.resume = function () {
            used.add(this);
            return dead.has(this) ? new Promise(() => {}) : resume.call(this);
        };
    }""")
    phone.press("roll")
    hears(phone, "dice")
    phone.page.evaluate(
        "dead = new Set(used); document.dispatchEvent(new Event('visibilitychange'))"
    )
    phone.catch_up()
    phone.press("state TX")
    hears(phone, "pencil")
    assert phone.page.evaluate("[...dead].map(context => context.state)") == ["closed"]


def test_the_reveal_tells_the_last_first_and_a_tap_only_skips_it(host, sit_down):
    phone = sit_down(reduced_motion="no-preference")
    host.ask("skip")
    phone.wait_for(".revealing")
    assert "win" in phone.text("#live-region") and "win" not in phone.text("main")
    marks, lines = phone.page.locator(".mark"), phone.page.locator("ol.people .person")
    assert marks.count() < 50
    at(phone, 3000)
    assert marks.count() == 50
    at(phone, 6000)
    told = [line.split() for line in lines.all_inner_texts()]
    assert told[0] == ["?"] and told[1][0] == "?" and "?" not in told[2] + told[3]

    phone.tap(".land")
    assert "win" in phone.text(".verdict") and not phone.has(".revealing")
    assert told[3][-2] in lines.last.inner_text() and told[3][-1] in lines.last.inner_text()
    assert phone.page.evaluate("import('/app.js').then(m => m.app.pending)") is None
    phone.reload()
    assert "win" in phone.text(".verdict")


def test_the_cheer_waits_for_the_reveal_which_ends_by_itself(host, sit_down):
    phone = sit_down(others=(), reduced_motion="no-preference")
    phone.press("roll")
    hears(phone, "dice")
    host.ask("skip", 24)
    phone.tap(".menu-button")
    phone.tap(".close-button")
    host.ask("skip")
    phone.wait_for(".revealing")
    cheer = f"started.some(length => length > {len(samples('win')) / RATE - 0.01})"
    phone.catch_up()
    assert not phone.page.evaluate(cheer)
    phone.page.evaluate("time = 11000")
    phone.page.wait_for_function(f"() => {cheer}")
    assert "Finished with" in phone.text(".verdict")


def test_with_reduced_motion_the_result_comes_at_once(host, sit_down):
    phone = sit_down()
    host.ask("skip")
    phone.wait_for(".ending")
    assert "win" in phone.text(".verdict")


def test_a_pupil_sees_the_podium_and_their_own_place(host, sit_down):
    phone = sit_down(others=[f"Pupil {letter}" for letter in "ABCDEFGHIJK"])
    host.ask("skip")
    phone.wait_for(".own-place")
    assert phone.text(".own-place").startswith("Your place: ")
    places = [
        line.split("·")[0].split()[-1]
        for line in phone.page.locator("ol.people .standing").all_inner_texts()
    ]
    assert places[0] == "1st" and set(places) <= {"1st", "2nd", "3rd"}
    phone.tap("ol.people .person >> nth=1")
    phone.tap(".own-place")
    assert phone.page.locator(".sea").get_attribute("data-name") == "Ada"
