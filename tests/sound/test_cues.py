"""Which screen sounds what."""

from dataclasses import replace

import pytest

from dicetrip.match.acts import Act, ActKind
from dicetrip.match.table import Table
from dicetrip.present.presenter import presenter_class
from dicetrip.present.scene import Aids
from dicetrip.rules.dodge.events import Skip
from dicetrip.rules.game import Throw
from dicetrip.ui.games.america import show_dice_only
from dicetrip.ui.kit.sound import sound
from dicetrip.ui.learn.guide import start_guide
from tests.games import random_game
from tests.ui.driver import Key, choose, click, click_state, open_record, prefer, press
from tests.ui.positions import DODGE, OPENING, america, dodge, write


@pytest.fixture
def heard(window):
    played = []
    connection = sound().played.connect(lambda cue: played.append(cue))

    def since_last_asked():
        cues, played[:] = " ".join(played), []
        return cues

    yield since_last_asked
    sound().played.disconnect(connection)


def test_rolling_america_at_one_computer(window, heard):
    page = open_record(window, america(OPENING, players=2))
    assert heard() == ""
    click_state(page, "TX")
    assert heard() == "refusal"
    click_state(page, "MT")
    assert heard() == "pencil"
    choose(window, "Undo")
    assert heard() == ""
    for then in ("turn", "dice"):
        click_state(page, "MT")
        click_state(page, "TX")
        click(page.main_button)
        assert heard() == f"pencil pencil {then}"


def test_dice_only_and_a_guided_game_have_sound_too(window, heard):
    show_dice_only(window.shell)
    click(window.page, "Roll")
    click(window.page, "Previous roll")
    assert heard() == "dice"
    start_guide(window.shell, DODGE)
    press("s")
    assert heard() == "refusal"
    press(Key.Key_Space)
    assert heard().startswith("dice")


def test_mute_and_volume_are_kept(launch, window, heard):
    prefer(window, "Loud")
    assert heard() == "dice"
    prefer(window, "Mute")
    again = launch()
    click_state(open_record(again, america(OPENING)), "MT")
    assert heard() == ""
    prefer(again, "Mute")
    assert heard() == "dice" and sound().gain == 1


class _Seated:
    """The table, from a screen where only some of its seats are played."""

    is_host = False

    def __init__(self, table, here):
        self._table, self.here, self.own = table, here, here

    def __getattr__(self, name):
        return getattr(self._table, name)


class Room:
    """A display, and a phone for each player."""

    def __init__(self, record):
        self.table, self._heard = Table.of(record), {}
        screens = {"display": (), **{name: (seat,) for seat, name in enumerate(record.names)}}
        for name, here in screens.items():
            aids = Aids(personal=bool(here))
            presenter_class(record.game.id)(
                _Seated(self.table, here),
                lambda _, aids=aids: aids,
                lambda _, effects, name=name: self._note(name, effects.cues),
            )

    def after(self, act):
        self._heard = {}
        self.table.act(act)
        return self._heard

    def _note(self, name, cues):
        if cues:
            self._heard[name] = " ".join(cues)


def test_in_rolling_america_one_phone_rattles_and_only_the_last_player_is_called():
    room = Room(america(OPENING, players=3))
    done = []
    for seat, name in enumerate(room.table.record.names):
        moves = write("blue", "MT", seat=seat), write("wild", "TX", seat=seat)
        assert room.after(Act.of(seat, *moves)) == {name: "pencil"}
        done.append(room.after(Act(ActKind.CONFIRM, seat)))
    assert done == [
        {"display": "pencil"},
        {"display": "pencil", "Cy": "turn"},
        {"display": "dice", "Bo": "dice"},
    ]


def test_in_dodge_dice_a_phone_sounds_its_own_dice_chips_and_turn():
    room = Room(dodge(players=3, seed=1))
    assert room.after(Act.of(0, Throw(0))) == {"display": "dice", "Ada": "dice", "Bo": "turn"}
    assert room.after(Act.of(1, Skip(1))) == {"display": "chips", "Bo": "chips", "Cy": "turn"}


def test_only_the_winners_phone_cheers():
    whole = random_game(DODGE, 3, 1)
    room = Room(replace(whole, events=whole.events[:-1], finished=None))
    (winner,), last = whole.state_after().winners, whole.events[-1]
    assert room.after(Act.of(last.player, last)) == {"display": "win", whole.names[winner]: "win"}


def test_real_dice_make_their_own_noise():
    room = Room(replace(america(players=2), real_dice=True, seed=None))
    assert room.after(Act(ActKind.ROLL, events=(OPENING,))) == {}
