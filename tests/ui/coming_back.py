"""Daily maps and challenges to test with, and the ways to them."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random

from PySide6.QtWidgets import QApplication

from dicetrip.match.challenges import invitation
from dicetrip.match.lineups import daily_deal
from dicetrip.match.record import Player
from tests.games import random_game
from tests.safety.playing import play_on
from tests.ui.driver import activate, button, click, menu_of, open_record, settle, wait_until
from tests.ui.positions import AMERICA


def daily(name, days_ago=0, events=None, at=time(0, 1), **options):
    """It takes ten minutes."""
    day = date.today() - timedelta(days=days_ago)
    record = random_game(AMERICA, [name], daily_deal(day), events, **options)
    started = datetime.combine(day, at).astimezone()
    finished = record.finished and started + timedelta(minutes=10)
    return replace(record, started=started, finished=finished)


def made_up(name, days_ago, events=None):
    """A missed day's map, played today."""
    today, record = daily(name), daily(name, days_ago, events)
    return replace(
        record, started=today.started, finished=record.finished and today.finished, daily=True
    )


def streak_of(window):
    """The start screen's entry for the daily map, once it has read the games."""
    wait_until(lambda: window.page.daily.days and window.page.daily.days.known)
    return window.page.daily


def calendar_of(window):
    wait_until(lambda: window.page.days.known)
    settle()
    return window.page


def open_challenge(window, finished, seat=0):
    open_record(window, invitation(finished, seat, "Friend"))
    return invitation_of(window)


def invitation_of(window):
    wait_until(lambda: not window.page.looking.busy)
    return window.page


def answer(challenger, name, events=None):
    """A game against this one. Its moves are the same, so the two tie."""
    record = random_game(AMERICA, [Player(name)], challenger.seed, events, **challenger.options)
    return replace(record, challenge=invitation(challenger, 0, "Friend").challenge)


def share(page, caption):
    """Chooses a way to share, and returns what is then on the clipboard."""
    chosen = offered(page)[caption]
    if caption.startswith("Copy"):
        return copied(chosen.trigger)
    chosen.trigger()
    return settle()


def copied(copy):
    QApplication.clipboard().clear()
    copy()
    wait_until(QApplication.clipboard().text)
    settle()
    return QApplication.clipboard().text()


def offered(page):
    """The menu of More at a game's end, or of Share in the history."""
    return menu_of(button(page, "More" if hasattr(page, "results") else "Share"))


def from_the_daily_map(window, title):
    menu_of(streak_of(window))[title].trigger()
    settle()


def take_up(window, name, caption="Start the game"):
    window.page.name.setEditText(name)
    click(window.page, caption)
    activate(window)
    return window.page


def play_out(page, clicks=None):
    whim = Random(1)
    while not page.view.finished and clicks != 0:
        assert play_on(page, whim)
        clicks = clicks and clicks - 1
    settle()
