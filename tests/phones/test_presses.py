"""On the page, a press acts only on what its user saw."""

import pytest

from tools.phones.browser import Laptop, Phone

GREEN_4_BLUE_5, COSTLY_FIRST_ROLL = 3, 21


@pytest.fixture
def sit_down(host, new_phone):
    def sit_down(game="rolling-america", device=Phone, **more):
        phone = new_phone(device=device)
        phone.join(host.ask("host", game, [], **more), "Ada")
        host.ask("seat", "Bo")
        assert host.ask("click", "Start the game")
        phone.wait_for(".game")
        return phone

    return sit_down


def events(host):
    return [event["type"] for event in host.ask("record")["events"]]


def test_two_taps_on_roll_take_no_points(host, sit_down):
    phone = sit_down("dodge-dice", seed=COSTLY_FIRST_ROLL)
    phone.double_tap(".primary", 450)
    assert events(host) == ["roll"] and "40" in phone.text(".primary")
    phone.tap(".primary")
    assert events(host) == ["roll", "keep"]


def test_space_twice_takes_no_points(host, sit_down):
    laptop = sit_down("dodge-dice", Laptop, seed=COSTLY_FIRST_ROLL)
    laptop.keys("Space")
    with laptop.hurrying(300):
        laptop.keys("Space")
    assert events(host) == ["roll"]
    laptop.keys("Space")
    assert events(host) == ["roll", "keep"]


def test_a_press_on_what_another_has_just_brought_up_does_nothing(host, sit_down):
    laptop = sit_down(device=Laptop, seed=GREEN_4_BLUE_5)
    host.click_soon("Roll")
    laptop.wait_for(".target")
    with laptop.hurrying(100):
        laptop.click_state("TX")
        laptop.keys("5")
    assert events(host) == ["roll"] and not laptop.has(".power.chosen")
    laptop.keys("t")
    with laptop.hurrying(20):
        laptop.keys("x", "Enter", "m", "t", "Enter", "Space")
    assert events(host) == ["roll", "write", "write"] and "Waiting" in laptop.text(".prompt")


def test_a_press_that_slides_off_its_state_is_cancelled(host, sit_down):
    laptop = sit_down(device=Laptop, seed=GREEN_4_BLUE_5)
    laptop.press("roll")
    laptop.point_at("TX")
    laptop.page.mouse.down()
    laptop.point_at("OK")
    laptop.page.mouse.up()
    laptop.catch_up()
    assert events(host) == ["roll"]


def test_the_notice_of_a_lost_connection_covers_nothing(host, sit_down):
    phone = sit_down(seed=GREEN_4_BLUE_5)
    host.ask("close_table")
    phone.wait_for(".trouble")
    notice, game = (phone.page.locator(part).bounding_box() for part in (".trouble", ".game"))
    assert notice["y"] + notice["height"] <= game["y"] and game["y"] + game["height"] <= 844


def test_real_dice_the_maps_can_be_seen_and_a_slip_taken_back(host, sit_down):
    phone = sit_down(real_dice=True)
    phone.press("die_0 blue", "die_0 3")
    phone.tap(".whole")
    assert phone.has(".sea") and not phone.has(".entry")
    phone.press("pad", "die_1 wild", "die_1 6", "take_back 1-blue3-wild6", "go_ahead")
    assert events(host) == [] and phone.has(".entry")
    phone.tap(".menu-button")
    phone.press("look 1")
    assert phone.page.get_attribute("#map", "aria-label") == "Bo"


def test_in_pencil_the_mistakes_come_before_the_night(host, sit_down):
    host.ask("played", "Ada", "Bo")
    phone = sit_down(options={"checking": "pencil"})
    host.ask("skip")
    phone.wait_for(".night")
    assert phone.has(".check ~ .night")


def test_right_to_left_names_keep_their_places_in_a_sentence(host, new_phone):
    phone = new_phone()
    phone.join(host.ask("host", "rolling-america", [], seed=GREEN_4_BLUE_5), "Ada")
    edges = phone.page.evaluate("""async () => {
        const {render} = await import("/dom.js"), line = document.createElement("p");
        render(document.body.appendChild(line), ["נועה, سلمى: 40 points"]);
        return ["נועה", "سلمى", "40", "points"].map(part => {
            const range = new Range(), start = line.textContent.indexOf(part);
            range.setStart(line.firstChild, start);
            range.setEnd(line.firstChild, start + part.length);
            return range.getBoundingClientRect().left;
        });
    }""")
    assert edges == sorted(edges)


def test_typing_replaces_the_name_that_the_page_offers(sit_down):
    laptop = sit_down(device=Laptop, seed=GREEN_4_BLUE_5)
    laptop.tap(".options")
    laptop.tap(".profile-button")
    laptop.tap("dialog input")
    laptop.keys(*"Maria")
    assert laptop.page.input_value("dialog input") == "Maria"
