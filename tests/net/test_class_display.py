"""A class's projector, and what its pupils' own screens tell of each other."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QVariantAnimation
from PySide6.QtTest import QTest

from dicetrip.match.night import NightTally, Standing
from dicetrip.match.record import Aid, Player
from dicetrip.present.narrator import Topic
from dicetrip.present.night import told_night_board
from dicetrip.present.words import place_name, short_names
from dicetrip.ui.hosting.join_card import JoinCard, JoinLine
from tests.class_games import CLASS_NAMES, best_first, class_game
from tests.games import america_on_paper
from tests.net import lobby, screens
from tests.net.tabs import play, scene, write
from tests.net.windows import finish, join, start, wait_until
from tests.ui import driver
from tests.ui.driver import Key, click
from tests.ui.ears import announcements
from tests.ui.positions import AMERICA


@pytest.fixture
def classroom(launch):
    """A display, and nine pupils' pages."""

    def classroom(**how):
        lobby.open_lobby(host := launch(**how), AMERICA, seated=False)
        pupils = [join(host, name) for name in CLASS_NAMES[:9]]
        start(host, *pupils)
        return host, pupils

    return classroom


def maps_up(window):
    return [card.player.seat for card in window.page.wall.cards]


def named_in(words):
    return {seat for seat, name in enumerate(CLASS_NAMES) if name in words}


def test_it_counts_and_names_those_still_writing_and_shows_no_draft(classroom):
    host, (first, *_) = classroom()
    first.intend("roll")
    wait_until(lambda: host.page.heading.text() == "9 are still writing")
    seat = play(first)["you"]
    write(first), write(first)
    first.intend("confirm")
    wait_until(lambda: host.page.heading.text() == "8 are still writing")
    assert {writer.badge.seat for writer in host.page.writers.rows} == {*range(9)} - {seat}
    assert not any(row.detail for row in host.page.scene.players)
    assert not host.page.wall.timer.isActive()
    told = [
        row["seat"] for row in scene(first)["players"] if row["summary"] or "X" in row["spoken"]
    ]
    assert told == [seat]

    click(host, host.page.scene.seating.go_without.caption)
    wait_until(lambda: host.page.view.state.rolls == 2)
    assert all(card.player.detail for card in host.page.wall.cards)


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1920, 1080)])
def test_large_maps_go_once_around_the_class_and_then_rest(launch, size):
    screens.host(window := launch(size=size), class_game(rolls=3))
    wall, seen = window.page.wall, maps_up(window)
    assert all(card.width() > size[0] * 0.3 for card in wall.cards)
    assert all(min(die.size().toTuple()) > size[1] / 5 for die in window.page.tray.dice)
    for _ in CLASS_NAMES:
        if wall.timer.isActive():
            wall.timer.timeout.emit()
            seen += maps_up(window)
    assert set(seen) == {*range(32)} and not wall.timer.isActive()


@pytest.mark.parametrize(("players", "kind"), [(8, JoinLine), (9, JoinCard)])
def test_late_comers_see_the_code_until_the_table_is_closed(window, players, kind):
    table = screens.host(window, class_game(players, rolls=1))
    shown, code = window.page.findChild(kind), driver.hosting(window).invitation.spaced_code
    assert shown.isVisible() and code in (shown.code if kind is JoinCard else shown).text()
    table.closed = True
    table.notify()
    assert not shown.isVisible()


def test_the_display_ends_with_the_podium_and_tells_the_rest_only_on_request(window):
    record = class_game(tied_third=12)
    seats = best_first(record)
    players = list(record.players)
    players[seats[-1]] = players[seats[-1]]._replace(aids=frozenset({Aid.STAND_IN}))
    with announcements() as heard:
        screens.host(window, replace(record, players=tuple(players)))
        window.page.say(Topic.SCORES)
        driver.settle()
    page = window.page
    assert [(step.place, len(step.badges)) for step, _ in page.podium.steps] == [
        (1, 1),
        (2, 1),
        (3, 13),
    ]
    assert page.podium.isVisible() and not page.wall.isVisible()
    results = [words for words in heard if "Final scores" in words]
    assert named_in(" ".join([results[-1], page.scene.ending.footnote])) == set(seats[:15])
    click(page, "Full standings…")
    (dialog,) = driver.dialogs()
    assert [named_in(line.accessibleName()) for line in dialog.lines] == [{seat} for seat in seats]
    click(dialog, "Close")


def test_the_reveal_counts_only_the_podium_and_each_pupil_gets_their_own_place(classroom):
    host, pupils = classroom(animated=True)
    finish(host)
    page = host.page
    clock = page.revealing.findChild(QVariantAnimation)
    clock.pause()
    clock.setCurrentTime(clock.duration() - 1)
    places = page.view.state.places
    podium = {seat for seat, place in enumerate(places) if place <= 3}
    assert [tally.named for _, tally in page.podium.steps] == [
        step.place > 1 for step, _ in page.podium.steps
    ]
    QTest.keyClick(host.windowHandle(), Key.Key_Space)
    for pupil in pupils:
        wait_until(lambda pupil=pupil: scene(pupil)["ending"])
        seat, ending = play(pupil)["you"], scene(pupil)["ending"]
        assert ending["own_place"].startswith(f"Your place: {place_name(places[seat])} · ")
        assert {row["seat"] for row in ending["standings"]} == podium
        assert len(play(pupil)["cues"]["reveal"]["lines"]) == len(podium)
        assert {row["seat"] for row in scene(pupil)["players"] if row["place"]} == podium | {seat}


def test_a_score_pad_ends_with_the_podium(window):
    driver.open_record(window, america_on_paper(CLASS_NAMES[:9], range(1, 10)))
    ended = window.page.scene
    assert named_in(ended.speech) == {0, 1, 2}
    assert [line.isVisible() for line in window.page.lines] == [True] * 3 + [False] * 6
    click(window.page, "Correct the Xs")
    assert all(line.isVisible() for line in window.page.lines)


@pytest.mark.parametrize(("most_players", "places"), [(8, [*range(1, 13)]), (9, [1, 2, 3, 11])])
def test_only_a_classs_night_leaves_out_the_others(most_players, places):
    rows = tuple(
        Standing(Player(name), n + 1, 20 - n, 0) for n, name in enumerate(CLASS_NAMES[:12])
    )
    board = told_night_board(
        NightTally(2, rows, most_players=most_players), Player(CLASS_NAMES[10])
    )
    assert [row.place for row in board.rows] == places


def test_short_names_still_tell_everyone_apart():
    names = ["Ada Byron", "Sam Lee", "Sam Ode", "Bo Wu", "Bo West", "Cy", "Cy (2)", "Player 1"]
    short = ["Ada", "Sam L.", "Sam O.", "Bo Wu", "Bo West", "Cy", "Cy (2)", "Player"]
    assert short_names(names) == short
