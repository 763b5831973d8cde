"""Starts today's map, goes on with it, or shows its result."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from dicetrip.match.lineups import daily_game, is_daily
from dicetrip.match.match import now
from dicetrip.match.record import Player
from dicetrip.storage.dailies import daily_entry, diaries
from dicetrip.ui.kit.dialogs import question_box
from dicetrip.ui.kit.flow import accepted, flow
from dicetrip.ui.kit.notices import Toast
from dicetrip.ui.setup.deals import look_up_deal
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


@flow
async def play_today(page: QWidget, shell: Shell, player: Player) -> None:
    people, window, pressed = shell.services.people, page.window(), now()
    # It is this day's, even if midnight passes during the search.
    daily = replace(daily_game(player, pressed), started=pressed)
    past = await look_up_deal(page, shell.services, daily)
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
        await accepted(question_box(page, question, tr("Play these dice again")))
        shell.play(new)
    else:
        shell.play(new)
        news = tr(
            "Today's map, for {name}. Everyone who plays it today gets the same dice.",
            name=player.name,
        )
        Toast(window, news)
