import errno
import json
import os
import subprocess
import sys

import pytest

from dicetrip.storage.files import take_set_aside, write_atomically
from dicetrip.storage.home import Home
from dicetrip.storage.settings import Setting, Settings, choice

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and limits")
THEME = choice("theme", "light", "dark")
VOLUME = Setting("volume", 5, lambda value: 0 <= value <= 10)

SHORT_WRITE = """
import pathlib, resource, sys
from dicetrip.storage.files import write_atomically
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
try:
    write_atomically(pathlib.Path(sys.argv[1]), b"x" * int(sys.argv[2]))
except OSError as error:
    sys.exit(error.errno)
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("name", ["game", "陽" * 84], ids=["short", "longest"])
def test_a_write_makes_its_folder_and_leaves_one_file(tmp_path, name):
    for data in (b"first and longer", b"second"):
        write_atomically(tmp_path / "a" / "b" / name, data)
    assert contents(tmp_path / "a" / "b") == {name: b"second"}


@posix
def test_a_reader_of_the_old_file_never_sees_a_mix(tmp_path):
    write_atomically(tmp_path / "game", b"old")
    with (tmp_path / "game").open("rb") as reader:
        write_atomically(tmp_path / "game", b"new")
        assert reader.read() == b"old"


@pytest.mark.skipif(os.name != "nt", reason="only Windows locks a file that is being read")
@pytest.mark.parametrize("durably", [False, True])
def test_a_write_waits_a_moment_for_a_virus_scanner_but_not_forever(tmp_path, monkeypatch, durably):
    write_atomically(tmp_path / "game", b"old")
    with (tmp_path / "game").open("rb") as scanner:
        with pytest.raises(PermissionError):
            write_atomically(tmp_path / "game", b"new")
        assert contents(tmp_path) == {"game": b"old"}
        monkeypatch.setattr("time.sleep", lambda _: scanner.close())
        write_atomically(tmp_path / "game", b"new", durably=durably)
    assert contents(tmp_path) == {"game": b"new"}


@posix
@pytest.mark.parametrize("size", [101, 1_000_000])
def test_a_short_write_is_an_error_and_the_last_good_file_stays(tmp_path, size):
    (tmp_path / "game").write_bytes(b"good")
    done = subprocess.run([sys.executable, "-B", "-c", SHORT_WRITE, tmp_path / "game", str(size)])
    assert done.returncode == errno.EFBIG
    assert contents(tmp_path) == {"game": b"good"}


def test_a_folder_in_the_way_is_an_os_error(tmp_path):
    with pytest.raises(OSError):
        write_atomically(tmp_path, b"data")


@posix
def test_links_and_pipes_are_written_through(tmp_path):
    link, pipe = tmp_path / "link", tmp_path / "pipe"
    link.symlink_to("target")
    write_atomically(link, b"data")
    assert link.is_symlink() and (tmp_path / "target").read_bytes() == b"data"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"data")
        assert pipe.is_fifo() and reader.read() == b"data"


def test_settings_are_kept_exactly(tmp_path):
    colors = Setting("colors", {})
    settings = Settings(tmp_path)
    assert (settings[THEME], contents(tmp_path)) == ("light", {})
    settings[THEME] = "dark"
    settings[colors] = {"Ada": "陽"}
    again = Settings(tmp_path)
    assert (again[THEME], again[colors]) == ("dark", {"Ada": "陽"})


@pytest.mark.parametrize("volume", [11, True, "3", None])
def test_a_bad_value_gives_the_default_and_unknown_keys_are_kept(tmp_path, volume):
    stored = {"version": 1, "volume": volume, "later": [1]}
    (tmp_path / "settings.json").write_text(json.dumps(stored))
    settings = Settings(tmp_path)
    assert settings[VOLUME] == 5
    settings[VOLUME] = 7
    assert json.loads((tmp_path / "settings.json").read_text()) == stored | {"volume": 7}


@pytest.mark.parametrize(
    "damage", [b"", b"\0" * 9, b"\xff\x80", b"[]", b"{}", b'{"version": 1, "t']
)
def test_damaged_settings_are_set_aside(tmp_path, damage):
    (tmp_path / "settings.json").write_bytes(damage)
    settings = Settings(tmp_path)
    assert settings[THEME] == "light"
    settings[THEME] = "dark"
    assert take_set_aside(tmp_path)[0].read_bytes() == damage
    assert Settings(tmp_path)[THEME] == "dark"


def test_newer_settings_are_left_untouched(tmp_path):
    newer = b'{"version": 2, "volume": 1}'
    (tmp_path / "settings.json").write_bytes(newer)
    settings = Settings(tmp_path)
    settings[THEME] = "dark"
    assert (settings[THEME], settings[VOLUME]) == ("dark", 5)
    assert contents(tmp_path) == {"settings.json": newer}


def test_a_setting_that_cannot_be_stored_holds_and_goes_out_later(tmp_path):
    folder = tmp_path / "config"
    folder.touch()
    settings = Settings(folder)
    settings[THEME] = "dark"
    assert settings[THEME] == "dark"
    folder.unlink()
    settings[VOLUME] = 1
    assert Settings(folder)[THEME] == "dark"


def test_dicetrip_home_holds_everything(tmp_path, monkeypatch):
    monkeypatch.setenv("DICETRIP_HOME", str(tmp_path))
    assert Home.find() == (tmp_path, tmp_path, tmp_path / "logs")


@posix
@pytest.mark.parametrize("supported", [True, False])
def test_a_durable_write_on_macos_empties_the_drives_cache(tmp_path, monkeypatch, supported):
    import fcntl

    asked = []

    def control(descriptor, command):
        asked.append((command, os.fstat(descriptor).st_size))
        if not supported:
            raise OSError(errno.ENOTSUP, "Not supported")

    with monkeypatch.context() as macos:
        macos.setattr(sys, "platform", "darwin")
        macos.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
        macos.setattr(fcntl, "fcntl", control)
        write_atomically(tmp_path / "game", b"new", durably=True)
    assert asked == [(51, 3)] and contents(tmp_path) == {"game": b"new"}
