"""The page's requests to the host, in real Chromium: quick presses, lost answers and many tabs."""

import pytest

from dicetrip.net import limits
from tools.phones.browser import insecure

GREEN_4_BLUE_5 = 3
ANSWERED = 'main[aria-busy="false"]'
PRESS_AT_ONCE = """async intents => {
    const {intend} = await import("/app.js");
    for (const [kind, what = ""] of intents.map(intent => intent.split(" "))) intend({kind, what});
}"""
HOLD_AN_ANSWER = """() => {
    const plainFetch = fetch, overtaken = Promise.withResolvers();
    window.fetch = async (path, how) => {
        window.polled ||= path === "/poll";
        const reply = await (await plainFetch(path, how)).json();
        if (path === "/intent") {
            window.holding = true;
            await overtaken.promise;
        } else if (reply.patches) setTimeout(overtaken.resolve);
        return {ok: true, json: () => reply};
    };
}"""
# A browser that repeats a request by itself gives the page only the second reply.
REPEAT_AN_INTENT = """() => {
    const plainFetch = fetch;
    let repeated = false;
    window.paths = [];
    window.fetch = async (path, how) => {
        paths.push(path);
        if (path === "/intent" && !repeated) repeated = (await plainFetch(path, how)).ok;
        return plainFetch(path, how);
    };
}"""
SCENE = "import('/app.js').then(({app}) => app.screen.play.scene)"


@pytest.fixture
def line(host, wifi):
    return wifi(host.ask("host", "rolling-america", [], seed=GREEN_4_BLUE_5))


@pytest.fixture
def phone(host, new_phone, line):
    phone = new_phone()
    phone.context.add_init_script("delete window.WebSocket")
    phone.join(line.link, "Ada")
    host.ask("seat", "Bo")
    assert host.ask("click", "Start the game")
    phone.press("roll")
    return phone


def written(host):
    events = host.ask("record")["events"]
    return [event["states"][0] for event in events if event.get("player") == 0]


def test_quick_presses_are_all_obeyed_in_order(host, phone):
    presses = ["state TX", "state MT", "undo", "undo", "state CO", "state ND"]
    phone.page.evaluate(PRESS_AT_ONCE, presses)
    phone.wait_for(ANSWERED)
    assert written(host) == ["CO", "ND"]


def test_a_press_whose_answer_is_lost_is_obeyed_once_and_those_behind_it_follow(host, phone, line):
    lost = []

    def lose_the_answer(route):
        request = route.request
        url = request.url.replace("table.test", "127.0.0.1")
        lost.append(route.fetch(url=url, headers={"Origin": url.removesuffix("/intent")}).status)
        route.abort()

    phone.press("state TX", "state MT")
    phone.page.route("**/intent", lose_the_answer, times=1)
    phone.page.evaluate(PRESS_AT_ONCE, ["undo", "state ND"])
    phone.wait_for(ANSWERED)
    assert lost == [200] and written(host) == ["TX", "ND"]


def test_the_page_calls_again_when_a_numbered_reply_never_comes(host, phone):
    phone.page.evaluate(REPEAT_AN_INTENT)
    phone.page.evaluate(PRESS_AT_ONCE, ["state TX", "state MT"])
    phone.wait_for(f'{ANSWERED} .notes[data-state="MT"] .mark')
    assert "/hello" in phone.page.evaluate("paths") and written(host) == ["TX", "MT"]


def test_queued_presses_never_land_on_a_roll_that_someone_else_brought(host, phone, line):
    line.down = True
    line.cut()
    phone.wait_for(".trouble")
    states = phone.page.evaluate("import('/app.js').then(({app}) => app.screen.geometry.states)")
    phone.page.evaluate(PRESS_AT_ONCE, [f"state {code}" for code in states])
    host.ask("skip", 2)
    before = written(host)
    line.down = False
    phone.wait_for(f"{ANSWERED}:not(:has(.trouble)) .prompt.yours")
    assert written(host) == before


def test_a_reply_that_is_overtaken_does_not_undo_the_newer_one(host, phone):
    phone.page.evaluate(HOLD_AN_ANSWER)
    # The poll that is waiting is not yet watched.
    phone.page.wait_for_function("() => window.polled")
    phone.page.evaluate(PRESS_AT_ONCE, ["state TX"])
    phone.page.wait_for_function("() => window.holding")
    host.ask("skip", 2)
    phone.wait_for(ANSWERED)
    patched = phone.page.evaluate(SCENE)
    phone.reload()
    assert patched == phone.page.evaluate(SCENE)


def test_a_phone_that_wakes_with_only_dead_connections_gets_new_ones(host, phone, line):
    # With its clock stopped after one second, the page can't just wait for a time-out.
    phone.page.clock.install()
    phone.reload()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 1"))
    line.silence()
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.evaluate(PRESS_AT_ONCE, ["state TX"])
    phone.page.clock.run_for(900)
    phone.wait_for(ANSWERED)
    assert written(host) == ["TX"]


def test_seven_tabs_leave_connections_for_the_newest_to_play(host, phone, line):
    tabs = [phone.page]
    for _ in range(6):
        tabs.append(phone.new_tab())
        tabs[-1].goto(insecure(line.link))
        tabs[-1].wait_for_selector(".game")
    for tab in tabs[: -limits.TABS]:
        tab.wait_for_selector('.trouble :text("Play here")')
    phone.page = tabs[-1]
    phone.press("state TX")
    phone.page = tabs[0]
    phone.page.bring_to_front()
    phone.tap(".trouble button")
    phone.wait_for('.notes[data-state="TX"] .mark')
    phone.press("state MT")
    assert written(host) == ["TX", "MT"]
