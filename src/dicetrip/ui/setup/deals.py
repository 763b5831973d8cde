"""Numbered deals. The catalog tells whether one was played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from dicetrip.match.record import Record
from dicetrip.storage.deals import DealHistory, past_of
from dicetrip.ui.kit.flow import flow
from dicetrip.ui.kit.progress import in_background
from dicetrip.ui.shell.services import Services
from dicetrip.words import tr


@flow
async def deal(
    page: QWidget, services: Services, record: Record, number: int, then: Callable[[Record], object]
) -> None:
    """Gives a new game the dice of a deal, marks those who know them, and passes it to `then`."""
    new = replace(record, players=services.people.resolve_players(record.players), seed=number)
    past = await look_up_deal(page, services, new)
    then(past.marked(new, services.people))


async def look_up_deal(page: QWidget, services: Services, new: Record) -> DealHistory:
    """Finds the earlier games that had the dice of this one."""
    assert new.seed is not None
    unsaved = tuple(services.autosave.unsaved.values())
    work = partial(past_of, services.catalog, new.game.id, new.seed, unsaved)
    return await in_background(page, tr("Looking for these dice among your games…"), work)
