"""No system's bundle carries a library without its licence."""

import pytest

from bundle import BundleError
from bundle.licences import of_library


@pytest.mark.parametrize(
    ("file", "kind", "library"),
    [
        ("LIBBZ2.dll", "BINARY", "bzip2"),
        ("_bz2.pyd", "EXTENSION", "bzip2"),
        ("libffi-8.dll", "BINARY", "libffi"),
        ("VCRUNTIME140_1.dll", "BINARY", "microsoft"),
        ("python311.dll", "BINARY", "zlib"),
        ("libmpdec.4.dylib", "BINARY", "mpdecimal"),
        ("pyexpat.cpython-311-darwin.so", "EXTENSION", "expat"),
        ("liblzma.5.dylib", "BINARY", "xz"),
        ("sqlite3.dll", "BINARY", "sqlite"),
        ("libsqlite3.0.dylib", "BINARY", "sqlite"),
        ("_sqlite3.cpython-311-darwin.so", "EXTENSION", "sqlite"),
    ],
)
def test_pythons_libraries_have_their_texts(file, kind, library):
    ((name, text),) = of_library((file, f"/opt/python/{file}", kind)).items()
    assert name == f"{library}/LICENSE.txt"
    assert text.stat().st_size > 200


@pytest.mark.parametrize("file", ["libcrypto-3-x64.dll", "libssl.3.dylib", "libreadline.so.8"])
def test_an_unknown_library_stops_the_build(file):
    with pytest.raises(BundleError, match=f"{file} is in the bundle"):
        of_library((file, f"/opt/python/{file}", "BINARY"))
