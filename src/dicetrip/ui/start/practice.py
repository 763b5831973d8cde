"""The start screen's way to puzzles on a game's ideas."""

from collections.abc import Iterator
from functools import partial

from dicetrip.rules.game import TITLES
from dicetrip.storage.last_setup import known_people, usual_player
from dicetrip.ui.kit.buttons import Command, MenuButton
from dicetrip.ui.learn.practice import practice
from dicetrip.ui.shell.shell import Shell
from dicetrip.words import tr

_MOST_LEARNERS = 6


class PracticeButton(MenuButton):
    """Offers each game to each of those who have played here lately."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("Puzzles"), self._choices, "plain")
        self._shell = shell

    def _choices(self) -> Iterator[Command]:
        settings, people = self._shell.services.settings, self._shell.services.people
        learners = known_people(settings, people)[:_MOST_LEARNERS]
        for learner in learners or [usual_player(settings, people)]:
            for game_id, title in TITLES.items():
                named = tr("{title}: {value}", title=people.labeled(learner).name, value=title)
                start = partial(practice, self._shell, self, learner, game_id)
                yield named if learners else title, start
