"""Choosing a game's length and head starts, and seeing them afterwards."""

from contextlib import contextmanager
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QComboBox

from dicetrip.match.record import Player, Record
from dicetrip.match.view import View
from dicetrip.present.sharing import result_text
from dicetrip.rules import GAMES, ON_PAPER
from dicetrip.rules.america.paper import Xs
from dicetrip.rules.game import End
from dicetrip.storage.last_setup import remembered_setup
from tests.games import america_on_paper, ended_ago, random_game
from tests.net import tabs
from tests.net.lobby import open_lobby
from tests.net.windows import join, start
from tests.ui.classes import PUPILS
from tests.ui.driver import (
    activate,
    choose,
    click,
    dialogs,
    open_record,
    pick,
    play_again_button,
    player_rows,
    saved_pdf,
    settle,
    wait_until,
)
from tests.ui.history.helpers import open_history, words_on
from tests.ui.positions import AMERICA, DODGE

FAMILY = (Player("Kid"), Player("Mom"))


def set_up(window, game, players=FAMILY):
    window.shell.set_up(Record(game, players))
    settle()
    return window.page


@contextmanager
def house_rules(window):
    click(window.page, "House rules…")
    (dialog,) = dialogs()
    yield dialog
    click(dialog, "Done")
    activate(window)


def in_force(window):
    label = window.page.house_rules
    return label.text().removeprefix("House rules: ") if label.isVisible() else None


def even_the_odds(dialog):
    before = dialog.note.text()
    click(dialog, "Even the odds")
    wait_until(lambda: dialog.note.text() != before and dialogs() == [dialog])
    return dialog.note.text()


@pytest.mark.parametrize("games", [GAMES, ON_PAPER], ids=["on screen", "on paper"])
def test_a_short_game_with_a_head_start_is_played_and_offered_again(window, games):
    form = set_up(window, games[DODGE])
    assert in_force(window) is None
    with house_rules(window) as dialog:
        click(dialog, "Play to 50")
        pick(dialog, "Head start for Kid", "20 points")
    assert in_force(window) == "played to 50 · head start for Kid (20)"
    click(form.start_button)
    record, _ = window.page.shown_record()
    assert (record.other_length, record.state_after().scores) == (50, (-20, 0))
    assert [row.head_start for row in window.page.scene.players] == ["head start 20", ""]

    window.services.people.rename(window.services.people.find("Kid"), "Kit")
    set_up(window, games[DODGE], ())
    assert in_force(window) == "played to 50 · head start for Kit (20)"
    with house_rules(window) as dialog:
        click(dialog, "No house rules")
    assert in_force(window) is None


def test_a_head_start_belongs_to_one_player_in_one_game(window):
    form = set_up(window, GAMES[AMERICA])
    with house_rules(window) as dialog:
        pick(dialog, "Head start for Kid", "10 Xs")
    click(form, "Dodge Dice")
    assert in_force(window) is None
    click(form, "Rolling America")
    click(form, "Move Kid down")
    assert in_force(window) == "head start for Kid (10)"
    player_rows(form)[1].name.setEditText("Dad")
    assert in_force(window) is None


def test_a_guest_has_their_head_start_on_the_next_evening_too(window):
    open_lobby(window, DODGE)
    guest = join(window, "Kid")
    with house_rules(window) as dialog:
        click(dialog, "Play to 150")
        pick(dialog, "Head start for Kid", "30 points")
    wait_until(lambda: guest.screen["lobby"]["people"][1]["note"] == "You · head start 30")
    assert guest.screen["lobby"]["options"] == "Played to 150"
    assert "a score of 150 or more" in str(guest.screen["rules"])
    start(window, guest)
    assert tabs.board(guest)["rounds"][0] == {"title": "Head start", "cells": ["", "−30"]}
    assert "−30 points" in tabs.scene(guest)["players"][1]["spoken"]
    assert ["Kid", 30] in [entry[::3] for entry in stored_head_starts(window)]


def stored_head_starts(window):
    return remembered_setup(window.settings)[f"{DODGE}.head_starts"]


def test_a_score_below_zero_is_told_with_its_head_start_and_the_rematch_keeps_it(window):
    record = america_on_paper([Player("Kid", head_start=9), Player("Mom")], [8, 5])
    assert result_text(View.of_record(record)).splitlines()[1:] == [
        "Kid: 1st · −1 X",
        "Mom: 2nd · 5 Xs",
        "head start for Kid (9) · played on paper",
    ]
    page = open_record(window, random_game(AMERICA, record.players, 4))
    assert "head start 9" in page.scene.players[0].spoken
    assert "head start for Kid (9)" in page.scene.ending.footnote
    click(play_again_button(page))
    assert [row.summary for row in window.page.scene.players] == [
        "0 filled · 0 Xs",
        "0 filled · −9 Xs",
    ]
    choose(window, "New Game…")
    assert "Head start for Kid (9)" in words_on(open_history(window))
    click(window.page, "Review")
    assert window.page.player.itemText(0).endswith("head start 9")


def test_the_odds_are_evened_from_recent_games_that_count(window):
    people = window.services.people.resolve_players(FAMILY)
    kid, mom = people

    def played(minutes, xs, players=people):
        return ended_ago(america_on_paper(players, xs), minutes)

    cut_short = played(4, [50, 50])
    games = [
        played(99, [50, 50]),
        *(
            played(10 + n, [17 + n % 2 * 2, 8], (kid._replace(head_start=7), mom))
            for n in range(10)
        ),
        replace(cut_short, events=(End(), Xs(0, 50), Xs(1, 50))),
        replace(random_game(AMERICA, people, 1), hinted=True),
        random_game(AMERICA, people, 2, board="atlas"),
    ]
    for number, game in enumerate(games):
        window.games.save(replace(game, id=f"{number:032x}"))
    set_up(window, GAMES[AMERICA], (*people, Player("Bo")))
    with house_rules(window) as dialog:
        account = even_the_odds(dialog)
        assert {"18.0 Xs over 10 games", "no games here yet"} <= {*words_on(dialog).splitlines()}
    assert "Bo has no finished game without help on this board, and so counts as" in account
    assert in_force(window) == "head start for Kid (10) and Bo (8)"


def test_a_gap_that_no_head_start_closes_is_told(window):
    window.games.save(america_on_paper(["Kid"], [30]))
    set_up(window, GAMES[AMERICA], (Player("Kid"), Player("Robin", "expert")))
    with house_rules(window) as dialog:
        assert "at most 15 Xs, which is not enough for Kid." in even_the_odds(dialog)
    assert in_force(window) == "head start for Kid (15)"


def test_a_blank_pad_has_the_length_and_the_head_starts(window, tmp_path):
    players = (Player("Kid", head_start=20), Player("Mom"))
    window.shell.set_up(Record(GAMES[DODGE], players, {"target": "50"}))
    click(window.page, "Print sheets…")
    text = " ".join(saved_pdf(dialogs()[0], tmp_path / "pad.pdf").split())
    assert "Played to 50" in text and "Kid · head start 20" in text and "100" not in text


def test_each_of_32_can_be_reached(window):
    set_up(window, GAMES[AMERICA], tuple(map(Player, PUPILS[:32])))
    with house_rules(window) as dialog:
        assert len(dialog.findChildren(QComboBox)) == 32 and dialog.height() < window.height()
        pick(dialog, f"Head start for {PUPILS[31]}", "3 Xs")
    assert in_force(window) == f"head start for {PUPILS[31]} (3)"
