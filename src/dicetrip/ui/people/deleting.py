"""Deletes people with the games that are theirs alone, and brings them back."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from dicetrip.jobs import Job
from dicetrip.present.words import some_names
from dicetrip.storage.deletion import Trash
from dicetrip.storage.files import cause_of
from dicetrip.storage.own_games import deleted_with, own_games
from dicetrip.storage.person import Person
from dicetrip.ui.kit.dialogs import question_box, show_message
from dicetrip.ui.kit.flow import accepted, flow
from dicetrip.ui.kit.progress import in_background, in_slices
from dicetrip.ui.shell.services import Services
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import sentences, tr, trn


@flow
async def delete_people(
    parent: QWidget,
    shell: Shell,
    chosen: Sequence[Person],
    report: Callable[[str], object],
    class_name: str = "",
) -> None:
    """Asks, and then deletes these people. `report` is told the outcome, in a sentence."""
    services = shell.services
    people, catalog = services.people, services.catalog
    if seated := {person.id for person in chosen} & _at_the_table(shell):
        names = some_names([people.label(person) for person in chosen if person.id in seated])
        report(tr("First leave the game with {names}.", names=names))
        return
    services.autosave.flush()
    find = partial(catalog.answer, partial(own_games, catalog, people, chosen))
    files = await in_background(parent, tr("Reading games…"), find)
    names = class_name or some_names([people.label(person) for person in chosen])
    question = tr("Delete {names}? Games with other people stay for the others.", names=names)
    if class_name:
        question = trn(
            "Delete {name} and its {count} pupil? The family, and its games, stay.",
            "Delete {name} and its {count} pupils? The family, and its games, stay.",
            len(chosen),
            name=class_name,
        )
    own = trn(
        "{count:,} game with nobody else is deleted too.",
        "{count:,} games with nobody else are deleted too.",
        len(files),
    )
    await accepted(
        question_box(parent, sentences(question, own) if files else question, tr("Delete"))
    )
    try:
        if files:
            job = _then_look_at(Trash(services.games).delete(files), services)
            await in_slices(parent, tr("Deleting…"), job, _no_count, cancelable=False)
    except OSError as error:
        _report_failure(parent, tr("Not everything could be deleted."), error)
    else:
        people.delete(chosen)
        report(tr("Deleted {names}.", names=names))


def delete_class(
    parent: QWidget, shell: Shell, class_name: str, report: Callable[[str], object]
) -> None:
    """As `delete_people`. A pupil who has been merged with one of the family stays."""
    people = shell.services.people
    pupils = [person for person in people.everyone if people.class_of(person) == class_name]
    delete_people(parent, shell, pupils, report, class_name)


@flow
async def restore_people(
    parent: QWidget,
    shell: Shell,
    chosen: Sequence[Person],
    name: str,
    report: Callable[[str], object],
) -> None:
    """Brings back a person or a class, with the games that went with them, while those are kept."""
    services, title = shell.services, tr("Bringing games back…")
    people, trash = services.people, Trash(services.games)
    paths = await in_background(parent, title, lambda _: deleted_with(trash, people, chosen))
    try:
        job = _then_look_at(trash.restore(paths), services)
        await in_slices(parent, title, job, _no_count, cancelable=False)
    except OSError as error:
        failure = tr("Not everything could be brought back, but nothing is lost.")
        _report_failure(parent, failure, error)
    else:
        people.restore(chosen)
        report(tr("{name} is back.", name=name))


def _at_the_table(shell: Shell) -> set[str]:
    """Returns the ids of those in the game that is open, whose next move would save it again."""
    record = shell.pages.bottom.whole_record() if shell.pages.owner else None
    return {shell.services.people.who(player).key for player in record.players} if record else set()


def _then_look_at(job: Job[list[str]], services: Services) -> Job[None]:
    files = yield from job
    yield from services.catalog.look_at(files)


def _no_count(done: int, steps: int) -> str:
    return ""


def _report_failure(parent: QWidget, failure: str, error: OSError) -> None:
    show_message(parent, f"{failure}\n\n{cause_of(error)}.")
