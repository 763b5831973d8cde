"""Numbered deals, and the daily map. Finding out whether one was played may read every game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from dicetrip.match.lineups import daily_game, is_daily
from dicetrip.match.match import now
from dicetrip.match.record import Player, Record
from dicetrip.storage.dailies import daily_entry, diaries
from dicetrip.storage.deals import Past, past_of
from dicetrip.ui.kit.dialogs import ask
from dicetrip.ui.kit.notices import Toast
from dicetrip.ui.kit.progress import run_with_progress
from dicetrip.ui.shell.navigator import Navigator
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr


def deal(
    page: QWidget, services: Services, record: Record, number: int, then: Callable[[Record], object]
) -> None:
    """Hands on the new game with a deal's dice, and marks for those who know them."""
    people = services.people
    new = replace(record, players=people.seated(record.players), seed=number)
    _look_back(page, services, new, lambda past: then(past.marked(new, people)))


def play_daily_map(page: QWidget, go: Navigator, services: Services, player: Player) -> None:
    """Starts today's map, goes on with it, or shows its result."""
    people, window, pressed = services.people, page.window(), now()
    # It is this day's, even if midnight passes during the search.
    daily = replace(daily_game(player, pressed), started=pressed)

    def play(past: Past) -> None:
        own = {daily_entry(game): game for game in past.games if is_daily(game)}
        diary = diaries(own, people).get(people.who(player))
        entry, new = diary and diary.days[pressed.date()], past.marked(daily, people)
        if entry and not entry.finished:
            go.play(own[entry])
        elif entry:
            go.daily_calendar(player)
        elif new.replayed:
            question = tr(
                "{name} has already seen today's dice, so this game will set no records.",
                name=player.name,
            )
            ask(page, question, tr("Play these dice again"), partial(go.play, new))
        else:
            go.play(new)
            news = tr(
                "Today's map, for {name}. Everyone who plays it today gets the same dice.",
                name=player.name,
            )
            Toast(window, news)

    _look_back(page, services, daily, play)


def _look_back(
    page: QWidget, services: Services, new: Record, then: Callable[[Past], object]
) -> None:
    assert new.seed is not None
    unsaved = tuple(services.autosave.unsaved.values())
    work = partial(past_of, services.games, new.game.id, new.seed, unsaved)
    title = tr("Looking for these dice among your games…")
    run_with_progress(page, title, work, lambda past, _: then(past), for_source_only=True)
