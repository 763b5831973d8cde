import json
import shutil
from gettext import NullTranslations

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QDialogButtonBox

from bundle import prune
from dicetrip import words
from dicetrip.bots import brain_for
from dicetrip.cli import main
from dicetrip.match.reading import BadRecord, read_bytes
from dicetrip.rules.game import Illegal
from dicetrip.ui.shell.language import install_language
from dicetrip.words import ENGLISH, Counted, Language, catalogs, speaking, tr
from tests.ui.positions import america, dodge, opening, roll, write
from tests.words.pseudo import TAG, disguised
from tools import languages


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        (["de"], "de"),
        (["de_AT.UTF-8@euro"], "de"),
        (["fr", "", "DE-ch", "pt"], "de"),
        (["pt-BR"], "pt-br"),
        (["pt-PT"], "pt-br"),
        (["en-GB", "de"], "en"),
        (["C", "de"], "en"),
        (["fr", "../de", "*"], "en"),
        ([], "en"),
    ],
)
def test_the_first_language_on_offer_is_chosen(wanted, code, pseudo_folder, tmp_path, monkeypatch):
    for name in ("de", "pt_BR"):
        shutil.copy(pseudo_folder / f"{TAG}.mo", tmp_path / f"{name}.mo")
    monkeypatch.setattr(catalogs, "FOLDER", tmp_path)
    with speaking(catalogs.best_language(wanted)):
        assert words.language().code == code
        assert tr("Players") == ("Players" if code == "en" else disguised("Players"))


def test_an_update_keeps_translations_and_plurals_follow_the_language(tmp_path, monkeypatch):
    source = tmp_path / "source"
    source.mkdir()
    (source / "a.py").write_text('Counted("{count} die", "{count} dice", dice)')
    languages.update(tmp_path, languages.extract(source), "pl")
    catalog = languages.read(tmp_path / "pl.po")
    catalog["{count} die"].string = ("{count} kostka", "{count} kostki", "{count} kostek")
    languages.write(tmp_path / "pl.po", catalog)
    (source / "b.py").write_text('tr("Done")')
    languages.update(tmp_path, languages.extract(source))
    assert "Done" in languages.read(tmp_path / "pl.po")
    languages.compile_all(tmp_path)
    monkeypatch.setattr(catalogs, "FOLDER", tmp_path)
    with speaking(catalogs.best_language(["pl"])):
        said = [str(Counted("{count} die", "{count} dice", count)) for count in (1, 2, 5)]
        assert [*said, tr("Done")] == ["1 kostka", "2 kostki", "5 kostek", "Done"]


def test_one_refusal_is_worded_for_each_reader(pseudo_language):
    record = america(roll("blue 3", "wild 6"))
    with pytest.raises(Illegal) as move:
        record.game.apply(record.state_after(), write("blue", "TX"))
    with pytest.raises(BadRecord) as file:
        read_bytes(b'{"format": "dicetrip", "version": []}')
    assert str(move.value) == "Texas is not in the blue region."
    assert str(file.value) == '"version" must be a whole number, not a list.'
    with speaking(pseudo_language):
        assert str(move.value) == disguised("Texas is not in the blue region.")
        assert str(file.value) == '"version"' + disguised(" must be a whole number, not a list.")


@pytest.mark.parametrize(
    "record", [america(roll("blue 3", "wild 6")), dodge(opening(0, "red", 8, "give"))]
)
def test_one_hint_is_worded_for_each_reader(record, pseudo_language):
    names = ["{0}", "{1}", "{2}"]
    for advice in brain_for(record.game.id).advise(record.state_after(), 0, 4):
        english = advice.reason.worded(names)
        with speaking(pseudo_language):
            assert advice.reason.worded(names) == disguised(english) != english


def test_qts_own_buttons_follow(qapp):
    try:
        install_language(Language("pt-br", NullTranslations()))
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        assert box.buttons()[0].text() == "Cancelar"
    finally:
        install_language(ENGLISH)


def test_a_bundle_keeps_qts_catalogs_for_our_languages(tmp_path, monkeypatch):
    (tmp_path / "de_AT.mo").touch()
    monkeypatch.setattr(prune, "LANGUAGES", tmp_path)
    names = ("qtbase_de.qm", "qtbase_fr.qm", "assistant_de.qm")
    entries = [(f"PySide6/Qt/translations/{name}", name, "DATA") for name in names]
    assert prune.prune(entries) == entries[:1]


def test_the_command_line_stays_english(pseudo_language, tmp_path, monkeypatch, capsys):
    (tmp_path / "empty").touch()
    monkeypatch.setenv("LANGUAGE", TAG)
    assert main(["verify", "--json", str(tmp_path / "empty")]) == 1
    assert json.loads(capsys.readouterr().out)["error"] == "It is empty."


def test_a_sheet_follows_the_language_variable(
    qapp, pseudo_language, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("LANGUAGE", f"fr:{TAG}")
    assert main(["print", "--blank", "dodge-dice", "-o", str(tmp_path / "a.pdf")]) == 0
    assert disguised("Total") in PdfReader(tmp_path / "a.pdf").pages[0].extract_text()
    assert main(["print", "--blank", "dodge-dice", "-o", str(tmp_path)]) == 1
    assert "It is a folder" in capsys.readouterr().err
    assert words.language() is ENGLISH
