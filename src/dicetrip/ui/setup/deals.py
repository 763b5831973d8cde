"""Numbered deals. Finding out whether one was played may read every game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from dicetrip.match.record import Record
from dicetrip.storage.deals import Past, past_of
from dicetrip.ui.kit.progress import run_with_progress
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr


def deal(
    page: QWidget, services: Services, record: Record, number: int, then: Callable[[Record], object]
) -> None:
    """Hands on the new game with a deal's dice, and marks for those who know them."""
    people = services.people
    new = replace(record, players=people.seated(record.players), seed=number)
    look_back(page, services, new, lambda past: then(past.marked(new, people)))


def look_back(
    page: QWidget, services: Services, new: Record, then: Callable[[Past], object]
) -> None:
    assert new.seed is not None
    unsaved = tuple(services.autosave.unsaved.values())
    work = partial(past_of, services.games, new.game.id, new.seed, unsaved)
    title = tr("Looking for these dice among your games…")
    run_with_progress(page, title, work, lambda past, _: then(past), for_source_only=True)
