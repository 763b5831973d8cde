"""The sounds themselves, and their way from a click to a sound server."""

import time
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QProcess

from dicetrip.present.scene import Cue
from dicetrip.speaker.mixer import RATE, Mixer
from dicetrip.ui.games.america import show_dice_only
from dicetrip.ui.kit.sound import sound
from tests.needs import need
from tests.packaging.desktop import linux_only
from tests.sound.server import samples, sound_server
from tests.ui.driver import (
    choose,
    click,
    click_state,
    dialogs,
    notice_of,
    open_record,
    prefer,
    wait_until,
)
from tests.ui.positions import OPENING, america
from tools import sounds


@pytest.fixture
def sound_through(window, monkeypatch):
    def use(environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)

    yield use
    sound().stop()


@pytest.mark.parametrize("cue", Cue)
def test_a_sound_is_the_scripts_and_is_short_and_soft(cue):
    kept = samples(cue)
    assert np.abs(kept - sounds.samples(cue)).max() <= 1
    assert len(kept) < RATE * (1.5 if cue is Cue.WIN else 0.7)
    assert 0.1 < np.abs(kept).max() / 32768 <= 0.5
    assert kept[0] == kept[-1] == 0


def test_sounds_that_overlap_add_up_and_never_wrap_around():
    mixer = Mixer()
    stream = mixer.stream()
    next(stream)
    for _ in range(3):
        mixer.add(["dice"], 1)
    mixed = np.frombuffer(stream.send(100) + stream.send(RATE), np.int16)
    assert np.array_equal(mixed, np.clip(3 * samples("dice"), -32767, 32767))
    assert stream.send(100) == b""


def test_moves_are_heard_at_the_chosen_volume_and_then_the_device_is_closed(window, sound_through):
    def hear(name, expected, act):
        """A sound that a busy machine would play late is dropped, so it may take another try."""
        again = 0

        def heard():
            nonlocal again
            if not (found := expected in server.gains_of(name)) and time.monotonic() > again:
                act()
                again = time.monotonic() + 3
            return found

        wait_until(heard)

    with sound_server() as server:
        sound_through(server.environment)
        page = open_record(window, america(OPENING))
        prefer(window, "Mute")
        click_state(page, "MT")
        prefer(window, "Mute")
        hear("refusal", 0.5, lambda: click_state(page, "MT"))
        prefer(window, "Loud")
        hear("turn", 1, lambda: sound().play(Cue.TURN))
        assert not server.gains_of("pencil")
        wait_until(lambda: not server.playing())
        prefer(window, "Quiet")
        hear("pencil", 0.2, lambda: (click_state(page, "TX"), choose(window, "Undo")))


@linux_only
def test_without_a_device_the_game_goes_on_and_says_nothing(window, sound_through, tmp_path, capfd):
    """ALSA is given no devices to know of, so it can't find this machine's."""
    need("pulseaudio")  # It brings both libraries.
    (tmp_path / "alsa.conf").touch()
    nowhere = {"PULSE_SERVER": f"unix:{tmp_path}/none", "ALSA_CONFIG_PATH": f"{tmp_path}/alsa.conf"}
    sound_through(nowhere | {"DICETRIP_SOUND": "pulseaudio,alsa"})
    show_dice_only(window.shell)
    click(window.page, "Roll")
    (speaker,) = sound().findChildren(QProcess)
    maps = Path(f"/proc/{speaker.processId()}/maps")

    def has_tried():
        sound().play(Cue.DICE)
        return "libasound" in maps.read_text()

    wait_until(has_tried)
    click(window.page, "Roll")
    speaker.closeWriteChannel()  # As when the window's process is killed.
    assert speaker.waitForFinished() and speaker.exitCode() == 0
    click(window.page, "Roll")
    assert not dialogs() and not notice_of(window) and capfd.readouterr() == ("", "")
    assert sound().findChildren(QProcess) == [speaker]
