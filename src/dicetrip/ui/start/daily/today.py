"""Starts today's map, goes on with it, or shows its result."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from dicetrip.match.lineups import daily_game, is_daily
from dicetrip.match.match import now
from dicetrip.match.record import Player
from dicetrip.storage.dailies import daily_entry, diaries
from dicetrip.storage.deals import Past
from dicetrip.ui.kit.dialogs import ask
from dicetrip.ui.kit.notices import Toast
from dicetrip.ui.setup.deals import look_back
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


def play_today(page: QWidget, shell: Shell, player: Player) -> None:
    people, window, pressed = shell.services.people, page.window(), now()
    # It is this day's, even if midnight passes during the search.
    daily = replace(daily_game(player, pressed), started=pressed)

    def play(past: Past) -> None:
        own = {daily_entry(game): game for game in past.games if is_daily(game)}
        diary = diaries(own, people).get(people.who(player))
        entry, new = diary and diary.days[pressed.date()], past.marked(daily, people)
        if entry and not entry.finished:
            shell.play(own[entry])
        elif entry:
            shell.show_calendar(player, None)
        elif new.replayed:
            question = tr(
                "{name} has already seen today's dice, so this game will set no records.",
                name=player.name,
            )
            ask(page, question, tr("Play these dice again"), partial(shell.play, new))
        else:
            shell.play(new)
            news = tr(
                "Today's map, for {name}. Everyone who plays it today gets the same dice.",
                name=player.name,
            )
            Toast(window, news)

    look_back(page, shell.services, daily, play)
