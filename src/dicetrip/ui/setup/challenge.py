"""A challenge that has just been opened: the score to beat, and who will try."""

from dataclasses import replace
from functools import partial
from typing import Self

from PySide6.QtGui import QKeyEvent

from dicetrip.match.match import Match, now
from dicetrip.match.names import is_placeholder, name_key
from dicetrip.match.record import LONGEST_NAME, Player, Record
from dicetrip.present.challenge import target
from dicetrip.present.marks import house_rules_of, marks_in
from dicetrip.present.words import chosen, game_name
from dicetrip.storage import last_setup
from dicetrip.storage.deals import DealHistory, keeps, past_of
from dicetrip.storage.directory import Who
from dicetrip.ui.kit.background import BackgroundTask
from dicetrip.ui.kit.buttons import ENTER_KEYS, Button
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.inputs import NameBox
from dicetrip.ui.kit.labels import ElidedLabel, Label
from dicetrip.ui.kit.layouts import STRETCH, card, column, row
from dicetrip.ui.kit.speech import announce
from dicetrip.ui.shell.page import Page
from dicetrip.ui.shell.shell import Shell
from dicetrip.ui.table.game_ui import game_ui
from dicetrip.words import sentences, stopped, tr


class InvitationPage(Page):
    def __init__(self, shell: Shell, challenge: Record) -> None:
        super().__init__()
        self._shell, self._services, self._challenge = shell, shell.services, challenge
        game, rival = challenge.game, challenge.names[0]
        self._new = Record(game, (), challenge.options, seed=challenge.seed, challenge=challenge)
        self._past: DealHistory | None = None
        self._pressed = False
        self.title = game_name(self._new)
        self._dare = tr("Can you beat {score}?", score=target(challenge))

        settings, people = shell.services.settings, shell.services.people
        self.name = NameBox(tr("Your name"), last_setup.known_names(settings, people))
        # Only a suggestion: people seldom take up their own challenge.
        known = (player.name for player in last_setup.known_people(settings, people))
        others = (n for n in known if name_key(n) != name_key(rival) and not is_placeholder(n))
        self.name.setEditText(next(others, ""))
        if field := self.name.lineEdit():
            field.setMaxLength(LONGEST_NAME)
        self.note = Label(role="quiet", wrap=True)
        self.start_button = Button("", self._start, "main")

        terms = [
            tr("{option}: {choice}", option=option.title, choice=choice.title)
            for option, choice in chosen(game.id, challenge.options)
        ]
        marks = " · ".join([*house_rules_of(challenge), *marks_in(challenge)])
        aided = tr("{name}'s game: {marks}", name=rival, marks=marks)
        promise = tr("You get the same dice. The other map stays hidden until yours is finished.")
        words = card(
            STRETCH,
            ElidedLabel(self.title, "title"),
            Label(self._dare, "hero", wrap=True),
            *([ElidedLabel(aided, "strong")] if marks else []),
            Label(" · ".join([game.title, *terms]), "quiet", wrap=True),
            Label(promise, wrap=True),
            STRETCH,
            Label(tr("Your name"), "heading"),
            self.name,
            self.note,
            STRETCH,
            margin=24,
        )
        ui = game_ui(game.id)
        board = challenge.board
        picture = Canvas(0, 0, ui.board_art(board) if board and ui.board_art else ui.art)
        foot = row(STRETCH, self.start_button)
        self.setLayout(column((row((picture, 1), (words, 1), gap=18), 1), foot, margin=4))

        self.name.editTextChanged.connect(self._show_offer)
        self._show_offer()
        assert challenge.seed is not None
        unsaved = tuple(shell.services.autosave.unsaved.values())
        self.looking: BackgroundTask[DealHistory] = BackgroundTask(self, self._found)
        self.looking.start_in_steps(
            partial(past_of, shell.services.catalog, game.id, challenge.seed, unsaved)
        )

    def restore_from(self, before: Self) -> None:
        self.name.setEditText(before.name.currentText())

    def activate(self) -> None:
        self.name.setFocus()
        announce(self, sentences(stopped(self.title), self._dare))

    def shut_down(self) -> None:
        self.looking.cancel()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.start_button.click()
        else:
            event.ignore()

    @property
    def _typed(self) -> str:
        return " ".join(self.name.currentText().split())

    def _found(self, past: DealHistory) -> None:
        self._past = past
        self._show_offer()
        if self._pressed:
            self.start_button.click()

    def _earlier(self) -> Record | None:
        people = self._services.people
        if not (self._past and (person := people.find(self._typed))):
            return None
        return self._past.answer_to(self._challenge, Who(person.id), people)

    def _has_seen_the_dice(self) -> bool:
        people = self._services.people
        if not (self._past and (person := people.find(self._typed))):
            return False
        new = replace(self._new, players=(Player(person.name, person=person.id),))
        return self._past.marked(new, people).replayed

    def _show_offer(self) -> None:
        caption, note = tr("Start the game"), ""
        if not self._typed:
            note = tr("Type a name of 1 to {most} characters.", most=LONGEST_NAME)
        elif (earlier := self._earlier()) and Match(earlier).finished:
            caption, note = tr("Compare"), tr("You have already played these dice.")
        elif earlier:
            caption, note = tr("Continue"), tr("You have already begun with these dice.")
        elif self._has_seen_the_dice():
            note = tr("You have already played these dice.")
        self.start_button.set_caption(caption)
        self.start_button.setEnabled(bool(self._typed))
        self.note.setText(note)

    def _start(self) -> None:
        shell, services = self._shell, self._services
        self._pressed = self._past is None
        if self._past is None:
            self.note.setText(tr("Looking for these dice among your games…"))
            return
        players = services.people.resolve_players([Player(self._typed)])
        last_setup.remember_people(services.settings, players)
        if earlier := self._earlier():
            saved = services.games.open(earlier)
            answer = replace(saved, challenge=self._challenge)
            if Match(answer).finished:
                if keeps(saved, self._challenge):
                    services.autosave.keep(answer)
                shell.compare(services.people.with_current_names(answer), False)
            else:
                shell.play(answer)
        else:
            new = replace(self._new, players=players, started=now())
            shell.play(self._past.marked(new, services.people))
