"""What the .deb holds, and what it asks of the system."""

import re
import shutil

import pytest

from dicetrip import __version__
from dicetrip.cli.preflight import SYSTEM_LIBRARIES
from tests.packaging.desktop import ROOT, environment, linux_only, output, run, x_display

pytestmark = [pytest.mark.bundle, linux_only]

# libc6's own, and the one that it depends on.
ALWAYS_THERE = re.compile(r"ld-linux|lib(c|dl|gcc_s|m|mvec|pthread|resolv|rt|util)\.so")


@pytest.fixture(scope="module")
def deb():
    (path,) = (ROOT / "dist").glob(f"dicetrip_{__version__}_*.deb")
    return path


@pytest.fixture(scope="module")
def usr(deb, tmp_path_factory):
    root = tmp_path_factory.mktemp("deb")
    output("dpkg-deb", "--extract", deb, root)
    return root / "usr"


def test_it_is_at_most_70_mb(deb):
    assert deb.stat().st_size <= 70e6


def test_the_command_runs_and_no_link_is_broken(usr):
    assert output(usr / "bin" / "dicetrip", "--version") == f"Dicetrip {__version__}\n"
    assert [path for path in usr.rglob("*") if not path.exists()] == []


def test_the_validators_accept_the_menu_entry_and_the_metadata(usr):
    assert output("desktop-file-validate", usr / "share/applications/dicetrip.desktop") == ""
    output("appstreamcli", "validate-tree", "--no-net", usr.parent)


def test_the_menu_entry_has_its_icon_and_file_type(usr):
    entry = (usr / "share/applications/dicetrip.desktop").read_text()
    icon, kind = re.search(r"Icon=(.*)", entry)[1], re.search(r"MimeType=(.*);", entry)[1]
    assert (usr / f"share/icons/hicolor/48x48/apps/{icon}.png").stat().st_size
    types = (usr / "share/mime/packages/dicetrip.xml").read_text()
    assert f'type="{kind}"' in types
    assert 'pattern="*.dicetrip"' in types


def test_every_library_is_carried_or_depended_on(deb, usr):
    binaries = {path.name: path for path in (usr / "lib").rglob("*.so*") if not path.is_symlink()}
    del binaries["libqgtk3.so"]  # Qt loads it only on desktops that have GTK.
    needed = set(re.findall(r"NEEDED +(\S+)", output("objdump", "-p", *binaries.values())))
    depends = output("dpkg-deb", "--field", deb, "Depends").strip().split(", ")
    provided = {library for package in depends for library in SYSTEM_LIBRARIES.get(package, [])}
    assert {
        name for name in needed - provided - set(binaries) if not ALWAYS_THERE.match(name)
    } == set()
    assert {"libqxcb.so", "libqwayland.so", "libcupsprintersupport.so"} <= set(binaries)


def test_a_missing_library_is_named_in_one_sentence(usr, tmp_path):
    program = shutil.copytree(usr / "lib" / "dicetrip", tmp_path / "dicetrip", symlinks=True)
    (plugin,) = program.rglob("libqxcb.so")
    plugin.write_bytes(plugin.read_bytes().replace(b"libxcb-shape.so.0", b"libxcb-shape.so.9"))
    with x_display() as display:
        env = environment(DISPLAY=display, PATH=tmp_path, DICETRIP_HOME=tmp_path / "home")
        done = run(program / "dicetrip", env=env)
    (sentence,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert "libxcb-shape.so.9" in sentence


def test_the_licences_are_there(usr):
    licences = usr / "share/doc/dicetrip/licences"
    expected = {"Dicetrip", "Nunito", "us-atlas", "Python", "Qt", "libxcb-cursor0"}
    expected |= {"numpy", "platformdirs", "pyinstaller", "svgelements"}
    expected |= {"jeepney", "segno", "shapely", "wakepy"}
    assert expected <= {folder.name for folder in licences.iterdir() if folder.is_dir()}
    assert "LESSER GENERAL PUBLIC" in (licences / "Qt" / "LGPL-3.0.txt").read_text()
