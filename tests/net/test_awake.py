"""Staying awake, as a Linux desktop's screen saver hears of it on a bus of the test's own."""

import subprocess
import sys
import threading
from contextlib import suppress

import pytest

from dicetrip.ui.hosting import wake_lock
from tests.needs import need
from tests.net.lobby import open_lobby
from tests.net.windows import come_back, finish, join, leave_table, start, wait_until
from tests.ui.driver import click, notice_of, table
from tests.ui.positions import DODGE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux asks over D-Bus.")

_BUS = """<busconfig><listen>unix:dir={folder}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


@pytest.fixture
def screen_saver(tmp_path_factory, monkeypatch):
    """Gives a function that answers the bus, and says what has been asked so far."""
    from jeepney import HeaderFields, MessageType, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    config = tmp_path_factory.mktemp("bus") / "bus.conf"
    config.write_text(_BUS.format(folder=config.parent))
    command = [need("dbus-daemon"), f"--config-file={config}", "--print-address"]
    calls = []

    def asked():
        with suppress(TimeoutError):
            call = bus.receive(timeout=0.01)
            if call.header.message_type is MessageType.method_call:
                calls.append(call.header.fields[HeaderFields.member])
                cookie = ("u", (7,)) if calls[-1] == "Inhibit" else ()
                bus.send(new_method_return(call, *cookie))
        return calls

    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        try:
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
            monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
            with open_dbus_connection() as bus:
                bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
                yield asked
        finally:
            daemon.terminate()


def is_awake():
    return any(thread.name == "awake" for thread in threading.enumerate())


def test_the_screen_stays_on_until_the_game_is_over_or_left(screen_saver, launch, monkeypatch):
    open_lobby(host := launch(), DODGE)
    wait_until(lambda: not is_awake())
    guest = join(host, "Bo")
    wait_until(lambda: screen_saver() == ["Inhibit"])
    start(host, guest)
    leave_table(host)
    wait_until(lambda: screen_saver() == ["Inhibit", "UnInhibit"])

    monkeypatch.setattr(wake_lock, "LINGER_MS", 0)
    click(host, "Continue")
    wait_until(lambda: screen_saver()[2:] == ["Inhibit"])
    click(table(host).main_button)
    guest = come_back(host, 1)
    assert screen_saver()[2:] == ["Inhibit"]
    finish(host, guest)
    wait_until(lambda: screen_saver()[2:4] == ["Inhibit", "UnInhibit"])


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
@pytest.mark.parametrize("lacking", ["bus", "library"])
def test_a_computer_that_cant_be_kept_awake_plays_on(playing, monkeypatch, tmp_path, lacking):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
    if lacking == "library":
        monkeypatch.setitem(sys.modules, "wakepy", None)
    host, guest = playing(DODGE)
    finish(host, guest)
    assert not notice_of(host)
    host.pages.close_all()
    wait_until(lambda: not is_awake())
