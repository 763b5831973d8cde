"""Spanish and German as a player meets them."""

import re
from datetime import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QMenu, QWidget

from dicetrip.drawing.dates import day_and_time, long_day
from dicetrip.present.america.words import die_name
from dicetrip.rules.america.events import Die
from dicetrip.rules.america.fouls import Foul, Rule
from dicetrip.ui.learn.guide.controller import LessonController
from dicetrip.ui.learn.help import show_help
from dicetrip.ui.paper import print_blank, print_page
from dicetrip.ui.shell.language import install_language
from dicetrip.ui.shell.preferences_dialog import PreferencesDialog
from dicetrip.words import either, listed, speaking, tr, trn
from dicetrip.words.catalogs import best_language, own_names
from tests.fifty_states import CLASSIC
from tests.games import new_game
from tests.net.tabs import board, scene
from tests.net.windows import join, says, start
from tests.ui import driver
from tests.ui.driver import choose, click, click_state, dialogs, open_record, prefer
from tests.ui.positions import AMERICA, america, roll

DAY = datetime(2026, 3, 4, 20, 5)


@pytest.mark.parametrize(
    ("say", "spanish", "german"),
    [
        (lambda: die_name(Die("red", 3)), "3 rojo", "rote 3"),
        (
            lambda: str(Foul(Rule.OUTSIDE, "NM", "red", board=CLASSIC)),
            "Nuevo México no está en la región roja.",
            "New Mexico gehört nicht zur roten Region.",
        ),
        (
            lambda: str(Foul(Rule.NOT_IN_BAG, color="yellow")),
            "El dado amarillo no está en la bolsa.",
            "Der gelbe Würfel ist nicht im Beutel.",
        ),
        (lambda: listed(["Bo", "Ada", "Inés"]), "Bo, Ada e Inés", "Bo, Ada und Inés"),
        (lambda: listed(["Utah", "Iowa"]), "Utah y Iowa", "Utah und Iowa"),
        (lambda: either(["Utah", CLASSIC.name_of("OR")]), "Utah u Oregón", "Utah oder Oregon"),
        (
            lambda: trn("{count:,} game", "{count:,} games", 12345),
            "12 345 partidas",
            "12.345 Partien",
        ),
        (lambda: tr("{chance:.1%} to win", chance=0.125), "12,5 % de ganar", "12,5 % Siegchance"),
        (lambda: day_and_time(DAY), "4 mar 2026, 20:05", "4. März 2026, 20:05"),
        (lambda: long_day(DAY), "miércoles, 4 de marzo de 2026", "Mittwoch, 4. März 2026"),
    ],
)
def test_facts_take_the_form_that_their_sentence_needs(say, spanish, german):
    for tag, expected in (("es-MX", spanish), ("de_AT.UTF-8", german)):
        with speaking(best_language([tag])):
            assert say().replace("\N{NO-BREAK SPACE}", " ") == expected


def clashes(titles):
    letters = [found[1].lower() for title in titles if (found := re.search(r"&(\w)", title))]
    return {letter for letter in letters if letters.count(letter) > 1}


@pytest.mark.parametrize("code", own_names())
def test_no_two_items_of_a_menu_or_form_share_a_letter(code, launch):
    install_language(best_language([code]))
    window = launch()
    open_record(window, america(roll("blue 3", "wild 6"), players=2))
    for menu in (window.menuBar(), *window.menuBar().findChildren(QMenu)):
        assert not clashes([action.text() for action in menu.actions()]), menu.property("title")
    for show in (print_page, print_blank, lambda shell: PreferencesDialog(shell).show()):
        show(window.shell)
        driver.wait_until(dialogs)
        (dialog,) = dialogs()
        titles = [part.property("text") or "" for part in dialog.findChildren(QWidget)]
        assert sum("&" in title for title in titles) > 2
        assert not clashes(titles)
        dialog.reject()
        driver.settle()


def menu_titles(window):
    return [title.iconText() for title in window.menuBar().actions()][:2]


def test_a_game_goes_on_in_the_chosen_language_which_is_remembered(launch, monkeypatch):
    page = open_record(window := launch(), america(roll("blue 3", "wild 6"), players=2))
    click_state(page, "MT")
    played = page.view.record
    prefer(window, "Deutsch")
    assert menu_titles(window) == ["Spiel", "Zug"]
    assert window.page.view.record == played
    assert "weiße 6" in window.page.banner.message.text()
    click_state(window.page, "TX")
    assert window.page.view.state.sheets[0].written == 2
    driver.press("z", modifier=Qt.KeyboardModifier.ControlModifier)
    assert window.page.view.record == played

    install_language(best_language(["en"]))
    window = launch()
    assert menu_titles(window) == ["Spiel", "Zug"]
    monkeypatch.setenv("LANGUAGE", "fr:es")
    prefer(window, "Wie das System")
    assert menu_titles(window) == ["Juego", "Jugada"]


@pytest.mark.parametrize("language", ["Deutsch", "Español"])
def test_undoing_a_move_is_not_called_the_same_as_leaving_the_game(window, language):
    open_record(window, america(roll("blue 3", "wild 6")))
    prefer(window, language)
    assert window.page.scene.undo.caption != window.back_button.caption


def test_qts_own_words_and_the_help_follow(window):
    choose(window, "Rules of Dodge Dice")
    for name, button, words in (
        ("Español", "Cancelar", "dados de esquiva"),
        ("Deutsch", "Abbrechen", "Strafwürfel"),
        ("English", "Cancel", "Penalty die"),
    ):
        prefer(window, name)
        show_help(window.shell, "dodge-dice")
        (help_window,) = dialogs()
        assert words in help_window.readers["dodge-dice"].toPlainText()
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        assert box.buttons()[0].text() == button
    help_window.close()


def test_a_set_up_keeps_what_was_typed(window):
    click(window.page, "Rolling America")
    click(window.page, "Add a bot")
    click(window.page, "Atlas")
    driver.player_rows(window.page)[0].name.setEditText("Inés")
    players = driver.listed_players(window.page)
    prefer(window, "Español")
    assert driver.listed_players(window.page) == players
    click(window.page, "Empezar la partida")
    assert window.page.view.record.options["board"] == "atlas"


def test_a_guided_game_keeps_its_step(window):
    choose(window, "Guided Game of Rolling America")
    driver.press(" ")
    prefer(window, "Deutsch")
    assert window.page.findChild(LessonController).card.heading.text() == "Schreib eine Zahl"
    assert window.page.view.record.names[0] == "Neuling"
    driver.go_back(window)
    assert "Letzte Partien" in [label.text() for label in window.page.findChildren(QLabel)]


def test_a_host_and_a_guest_stay_connected(window):
    driver.host(window, new_game(AMERICA, ["Ada"], None))
    start(window, guest := join(window, "Bo", languages="de"))
    prefer(window, "Español")
    assert scene(guest)["main"]["caption"] == "Würfeln"
    guest.intend("roll")
    assert window.page.view.record.events and board(guest)["tray"]["roll_name"].startswith("Wurf")
    says(window, "En conexión: Bo")
