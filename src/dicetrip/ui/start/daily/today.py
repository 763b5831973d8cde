"""Starts today's map or a missed day's, goes on with it, or shows its result."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from dicetrip.match.lineups import daily_game, is_daily
from dicetrip.match.match import now
from dicetrip.match.names import is_placeholder
from dicetrip.match.record import Player
from dicetrip.storage.dailies import diaries, find_dailies
from dicetrip.storage.entries import unsaved_entry
from dicetrip.storage.last_setup import known_names, known_people, remember_people
from dicetrip.ui.kit.dialogs import question_box
from dicetrip.ui.kit.flow import accepted, flow
from dicetrip.ui.kit.notices import show_news
from dicetrip.ui.kit.progress import in_background
from dicetrip.ui.people.name_dialog import NameDialog
from dicetrip.ui.setup.deals import look_up_deal
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr


@flow
async def play_today(page: QWidget, shell: Shell, player: Player | None) -> None:
    """Without a player, it is whoever played last. Nobody's first map goes to "Player 1"."""
    settings, people = shell.services.settings, shell.services.people
    player = player or next(iter(known_people(settings, people)), None)
    if not player or (
        is_placeholder(player.name) and not await _has_daily_maps(page, shell, player)
    ):
        words = tr("Your streak and your best scores are kept under this name.")
        known = [name for name in known_names(settings, people) if not is_placeholder(name)]
        typed: list[str] = []
        play = (tr("Play today's map"), typed.append)
        await accepted(NameDialog(page, tr("What is your name?"), words, known, play))
        player = Player(typed[0])
    (player,) = people.resolve_players([player])
    if all(is_placeholder(other.name) for other in known_people(settings, people)[:1]):
        remember_people(settings, [player])
    await _play_as(page, shell, player)


@flow
async def play_missed_day(page: QWidget, shell: Shell, player: Player, day: date) -> None:
    (player,) = shell.services.people.resolve_players([player])
    await _play_as(page, shell, player, day)


async def _has_daily_maps(page: QWidget, shell: Shell, player: Player) -> bool:
    services = shell.services
    if not player.person:
        return False
    find = partial(find_dailies, services.catalog, tuple(services.autosave.unsaved.values()))
    dailies = await in_background(page, tr("Reading games…"), find)
    return services.people.who(player) in diaries(dailies, services.people)


async def _play_as(page: QWidget, shell: Shell, player: Player, day: date | None = None) -> None:
    people, window, pressed = shell.services.people, page.window(), now()
    # It is this day's, even if midnight passes during the search.
    today = pressed.date()
    day = min(day or today, today)
    daily = replace(daily_game(player, day), started=pressed, daily=day < today)
    past = await look_up_deal(page, shell.services, daily)
    own = {unsaved_entry(game): game for game in past.games if is_daily(game)}
    diary = diaries(own, people).get(people.who(player))
    entry, new = diary and diary.days[day], past.marked(daily, people)
    if entry and not entry.played_out:
        shell.play(own[entry])
    elif entry:
        shell.show_calendar(player, None if day == today else day)
    elif new.replayed:
        question = (
            tr("{name} has already seen today's dice, so this game will set no personal best.")
            if day == today
            else tr("{name} has already seen these dice, so this game will set no personal best.")
        ).format(name=player.name)
        await accepted(question_box(page, question, tr("Play these dice again")))
        shell.play(new)
    else:
        shell.play(new)
        news = (
            tr("Today's map, for {name}. Everyone who plays it today gets the same dice.")
            if day == today
            else tr("A missed day's map, for {name}. It mends no streak.")
        )
        show_news(window, news.format(name=player.name))
