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
from dicetrip.storage.copies import Relation, combined, compare
from dicetrip.storage.last_setup import remembered_setup
from dicetrip.ui.table.challenge_target import ChallengeTarget
from tests.games import america_on_paper, ended_ago, random_game
from tests.net import tabs
from tests.net.lobby import add_bot, open_lobby
from tests.net.test_latecomers import knock
from tests.net.windows import finish, join, start
from tests.ui.classes import PUPILS
from tests.ui.coming_back import answer, open_challenge, play_out, take_up
from tests.ui.driver import (
    activate,
    choose,
    choose_seating,
    click,
    dialogs,
    more,
    open_record,
    par_of,
    pick,
    play_again_button,
    player_rows,
    saved_pdf,
    settle,
    wait_until,
)
from tests.ui.history.helpers import open_history, words_on
from tests.ui.positions import AMERICA, DODGE
from tests.ui.test_seats import join_late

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


def give_earlier(window, game_id, amount):
    """Kid got this head start on another evening, and Mom is the one who sits at the computer."""
    form = set_up(window, GAMES[game_id], FAMILY[::-1])
    with house_rules(window) as dialog:
        pick(dialog, "Head start for Kid", amount)
    click(form.start_button)
    window.shell.show_start()


def given(window):
    return {p.name: p.head_start for p in window.page.shown_record()[0].players if p.head_start}


def take_over(window, name):
    choose_seating(window, "Someone takes over from Robin…")
    dialogs()[0].name.setEditText(name)
    click(dialogs()[0], "Take the seat")
    activate(window)


@pytest.mark.parametrize(("name", "amount"), [("Kid", 10), ("Gran", 0)])
def test_whoever_takes_over_a_map_has_their_own_head_start(window, name, amount):
    give_earlier(window, AMERICA, "10 Xs")
    players = (Player("Mom"), Player("Robin", "easy", head_start=7))
    page = open_record(window, random_game(AMERICA, players, 1, 5))
    before = page.whole_record()
    take_over(window, name)
    after = page.whole_record()
    assert after.head_starts == (0, amount) and after.events == before.events
    assert page.scene.players[1].head_start == (f"head start {amount}" if amount else "")
    assert page.view.state.scores[1] == -amount
    assert compare(after, before) is not Relation.DIVERGED
    assert combined(before, after).head_starts == combined(after, before).head_starts == (0, amount)


def test_a_latecomer_brings_their_head_start(window):
    give_earlier(window, AMERICA, "10 Xs")
    open_record(window, random_game(AMERICA, ["Mom"], 1, 8))
    join_late(window, "Kid", "They catch up")
    assert given(window) == {"Kid": 10} and window.page.view.state.scores[1] == -10


@pytest.mark.parametrize(
    ("game_id", "way", "now"),
    [
        (AMERICA, "Let them catch up", {"Kid": 10}),
        (DODGE, "Let them wait", {}),
        (DODGE, "Replace Robin", {}),
    ],
)
def test_a_late_guest_has_their_head_start_as_soon_as_they_can(window, game_id, way, now):
    give_earlier(window, game_id, "10 Xs" if game_id == AMERICA else "10 points")
    open_lobby(window, game_id)
    add_bot(window)
    start(window, guest := join(window, "Bo"))
    _, bar = knock(window, "Kid")
    click(bar, way)
    assert given(window) == now
    finish(window, guest)
    click(window, "Play again")
    assert given(window) == {"Kid": 10}


@pytest.mark.parametrize("after_the_end", [False, True])
def test_a_head_start_does_not_go_on_with_the_phone(window, after_the_end):
    give_earlier(window, DODGE, "30 points")
    open_lobby(window, DODGE)
    start(window, guest := join(window, "Kid"))
    for name, expected in (("Gran", {}), ("Kid", {"Kid": 30})):
        if not after_the_end:
            guest.intend("pass_on", name)
        finish(window, guest)
        if after_the_end:
            guest.intend("pass_on", name)
        click(window, "Play again")
        assert given(window) == expected


@pytest.mark.parametrize("by_the_form", [False, True])
def test_in_dodge_dice_a_bots_head_start_stays_in_the_score_and_goes_no_further(
    window, by_the_form
):
    players = (Player("Mom"), Player("Robin", "easy", head_start=30))
    click(set_up(window, GAMES[DODGE], players).start_button)
    take_over(window, "Gran")
    assert given(window) == {"Gran": 30}
    play_out(window.page)
    if by_the_form:
        more(window.page, "Change the game or players")
        click(window.page.start_button)
    else:
        click(window, "Play again")
    assert given(window) == {}


def test_a_challenge_tells_of_the_head_start_in_the_score_to_beat(window):
    challenger = random_game(AMERICA, [Player("Kid", head_start=10)], 3)
    assert "head start for Kid (10)" in words_on(open_challenge(window, challenger))
    assert "head start 10" in words_on(take_up(window, "Bo").findChild(ChallengeTarget))
    answered = answer(challenger, "Bo")
    window.shell.compare(answered, False)
    assert "head start 10" in window.page.sides[1].accessibleName()
    assert "head start" not in window.page.sides[0].accessibleName()


def test_par_says_why_a_score_below_the_experts_wins_no_cup(window):
    page = open_record(window, random_game(AMERICA, [Player("Kid", head_start=10)], 3))
    wait_until(lambda: par_of(page))
    assert page.view.state.scores == (4,) and par_of(page).rungs[-1].score == "5 Xs"
    assert par_of(page).remark == (
        "On your map: 14 Xs. A head start doesn't count for par. Bronze: you beat Easy."
    )
