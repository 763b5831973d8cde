"""The locked wheels run on the oldest macOS that we promise. Any system can read their headers."""

import os
import plistlib

import pytest

from bundle import BundleError
from bundle.macos import check_minimum
from tests.packaging.desktop import ROOT, environment, output

pytestmark = [pytest.mark.bundle, pytest.mark.timeout(900)]

INFO = plistlib.loads((ROOT / "packaging" / "macos" / "Info.plist").read_bytes())
OLDEST = INFO["LSMinimumSystemVersion"]


@pytest.mark.parametrize("processor", ["aarch64", "x86_64"])
def test_no_locked_binary_needs_a_newer_macos(tmp_path, processor):
    command = [os.environ.get("UV", "uv"), "pip", "install", "--target", tmp_path]
    command += [f"--python-platform={processor}-apple-darwin", "--python-version=3.11"]
    command += ["--only-binary=:all:", "-c", "requirements.lock", "-r", "pyproject.toml"]
    output(*command, cwd=ROOT, env=environment(MACOSX_DEPLOYMENT_TARGET=OLDEST))
    check_minimum(tmp_path, OLDEST)
    with pytest.raises(BundleError, match=rf"(?s)promises macOS 11.*QtCore.abi3.so needs {OLDEST}"):
        check_minimum(tmp_path, "11")
