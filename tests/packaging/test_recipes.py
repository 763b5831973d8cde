"""The lock and the recipes agree with the project."""

import ast
import plistlib
import re
import sys
import tomllib
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from dicetrip import __version__
from tests.packaging.desktop import ROOT, environment, linux_only, run

RECIPES = ROOT / "packaging"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
LOCK = (ROOT / "requirements.lock").read_text("utf-8")
RUN_PY = [RECIPES / "run.py", *sorted((RECIPES / "bootstrap").glob("*.py"))]


def test_the_lock_satisfies_every_requirement_with_hashes():
    pins = re.findall(r"^(\S+)==(\S+).*\\\n +--hash=sha256:", LOCK, re.MULTILINE)
    assert len(pins) == len(re.findall(r"^\w", LOCK, re.MULTILINE))
    groups = [PROJECT["project"]["dependencies"], *PROJECT["dependency-groups"].values()]
    for wanted in (Requirement(line) for group in groups for line in group):
        versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
        # A package may be locked at one version for macOS, and at another for the rest.
        suited = (any if wanted.marker else all)(v in wanted.specifier for v in versions)
        assert versions and suited, f"{wanted} is not locked: run `packaging/run.py lock`"


def test_the_lock_names_no_registry_or_path():
    assert "/" not in LOCK


def test_every_file_gives_the_same_version():
    (metainfo,) = (RECIPES / "linux").glob("*.metainfo.xml")
    newest = ElementTree.parse(metainfo).find("releases/release").get("version")
    assert newest == PROJECT["project"]["version"] == __version__


def test_macos_opens_the_type_that_it_declares():
    info = plistlib.loads((RECIPES / "macos" / "Info.plist").read_bytes())
    (declared,), (opened,) = info["UTExportedTypeDeclarations"], info["CFBundleDocumentTypes"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["dicetrip"]


def test_each_build_of_the_workflow_uploads_under_a_name_of_its_own():
    workflow = (ROOT / ".github" / "workflows" / "ci.yml").read_text("utf-8")
    (key,) = re.findall(r"name: dicetrip-\$\{\{ matrix\.(\w+) }}", workflow)
    names = re.findall(rf"- \{{.*\b{key}: ([\w.-]+)", workflow)
    assert len(set(names)) == len(names) > 1


@pytest.mark.parametrize("path", RUN_PY, ids=lambda path: path.name)
def test_run_py_needs_only_the_standard_library_of_an_old_python(path):
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"), feature_version=(3, 9))))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [a.name for node in nodes if isinstance(node, ast.Import) for a in node.names]
    assert {m.partition(".")[0] for m in modules} <= {"bootstrap", *sys.stdlib_module_names}


@linux_only
def test_packages_that_cannot_be_installed_are_given_as_one_command(tmp_path):
    (tmp_path / "apt-get").write_text("#!/bin/sh\nexit 100\n")
    (tmp_path / "apt-get").chmod(0o755)
    done = run(sys.executable, RECIPES / "run.py", "system", env=environment(PATH=tmp_path))
    assert (done.returncode, done.stdout) == (1, "")
    (command,) = re.findall(r"sudo apt-get install (.*)", done.stderr)
    assert {"fonts-dejavu-core", "fonts-noto-cjk", "xvfb"} <= set(command.split())
