"""Connects a table to this computer's people and screen reader."""

from dicetrip.match.table import TableContext
from dicetrip.storage.table_people import context_for
from dicetrip.ui.kit.screen_reader import screen_reader_running
from dicetrip.ui.shell.shell import Shell


def table_context(shell: Shell) -> TableContext:
    return context_for(shell.services.people)._replace(by_ear=screen_reader_running)
