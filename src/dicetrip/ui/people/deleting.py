"""Deletes people, and brings them back."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from dicetrip.storage.person import Person
from dicetrip.ui.kit.dialogs import question_box
from dicetrip.ui.kit.flow import accepted, flow
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import listed, tr


@flow
async def delete_people(
    parent: QWidget, shell: Shell, chosen: Sequence[Person], report: Callable[[str], object]
) -> None:
    """Asks, and then deletes these people. `report` is told the outcome, in a sentence."""
    people = shell.services.people
    names = listed([people.label(person) for person in chosen])
    question = tr("Delete {names}? Games with other people stay for the others.", names=names)
    await accepted(question_box(parent, question, tr("Delete")))
    people.delete(chosen)
    report(tr("Deleted {names}.", names=names))


@flow
async def restore_person(
    parent: QWidget, shell: Shell, person: Person, report: Callable[[str], object]
) -> None:
    people = shell.services.people
    people.restore([person])
    report(tr("{name} is back.", name=people.label(person)))
