"""Walks through every screen in the pseudo-language, with a look after each step.

Controls are found by their English names. A new screen needs a step in a tour, or its own `@tour`.
"""

from dataclasses import replace
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from dicetrip.boards.files import make_board
from dicetrip.boards.geometry import geometry_of
from dicetrip.match.record import Aid, Player, Record
from dicetrip.rules import GAMES
from dicetrip.rules.boards import shipped_board
from dicetrip.ui.boards import edit_board
from dicetrip.ui.history import open_file
from dicetrip.ui.learn.guide.controller import LessonController
from tests.fifty_states import STATES
from tests.games import dodge_on_paper, ended_ago, random_game
from tests.net import screens, tabs, windows
from tests.ui import driver
from tests.ui.coming_back import answer, daily, open_challenge, streak_of
from tests.ui.driver import Key, lit_states, par_of, player_rows
from tests.ui.history.helpers import at_rest, keep
from tests.ui.positions import AMERICA, DODGE, OPENING, SQUANDERED, america, dodge, opening, roll
from tests.ui.practice.helpers import at_roll, open_puzzles, try_moves
from tests.words.pseudo import in_english

# Names without English letters need no exemption, even when they are cut short.
NAMES = ("Аня", "Борис", "Вера")
TOURS = {}


def tour(*cases):
    def add(walk):
        for case in cases or [None]:
            arguments = [case] if case else []
            TOURS[" ".join([walk.__name__, *arguments])] = (walk, arguments)

    return add


def named(record, bot=None):
    first, *others = NAMES[: len(record.players)]
    return replace(record, players=(Player(first), *(Player(name, bot) for name in others)))


def game(game_id, players=2, seed=5, *steps, **options):
    return random_game(game_id, NAMES[:players], seed, *steps, **options)


@tour()
def start(me, _):
    keep(me.window.home.data, game(AMERICA), game(DODGE, 3, 2, 9), game(AMERICA, 1, 3, 8))
    (me.window.games.folder / "0.dicetrip").write_text("[")
    me.choose("New Game…")
    me.choose("About Dicetrip")
    me.dismiss()
    me.choose("Manual")
    me.try_each_tab(driver.dialogs()[0])
    me.dismiss()
    me.choose("Open…")
    me.wait_until(driver.dialogs)
    driver.pick_file(me.window.games.folder / "0.dicetrip")
    me.dismiss()
    open_file(me.window.shell, me.window.home.data / "1.dicetrip")
    me.dismiss()
    me.choose("Daily Map")
    driver.dialogs()[0].name.setEditText(NAMES[0])
    me.click("Play today's map")
    me.wait_until(lambda: me.page.shown_record())


@tour()
def coming_back(me, _):
    for record in (daily(NAMES[0]), daily(NAMES[0], 1, 9), daily(NAMES[1], 3)):
        me.window.games.save(record)
    me.choose("New Game…")
    streak_of(me.window)
    me.from_menu("Daily map", "Calendar of daily maps")
    me.click("Copy result")
    me.press(Key.Key_Left, Key.Key_Left)
    open_challenge(me.window, daily(NAMES[1]))
    for name in ("", NAMES[0], NAMES[2]):
        me.page.name.setEditText(name)
        me.look()
    me.click("Start the game")
    me.open(answer(game(AMERICA, 1), NAMES[2]))
    me.from_menu("More", "Compare")
    me.click("Challenge a friend…")
    me.dismiss()


@tour(*GAMES)
def set_up(me, _, game_id):
    me.click(GAMES[game_id].title, "Add a bot", "Add a person", "Move Robin up")
    me.try_each_choice(me.page)
    for name in ("", "Я" * 41, "Я"):
        for seat in player_rows(me.page)[:2]:
            seat.name.setEditText(name)
        me.look()


@tour(*GAMES)
def house_rules(me, _, game_id):
    head_start = GAMES[game_id].head_starts[0]
    players = (Player(NAMES[0], head_start=head_start), Player(NAMES[1], "expert"))
    me.window.shell.set_up(Record(GAMES[game_id], players))
    me.click("House rules…")
    (dialog,) = driver.dialogs()
    if game_id == AMERICA:
        note = dialog.note.text()
        dialog.even.click()
        me.wait_until(lambda: dialog.note.text() != note and driver.dialogs() == [dialog])
    me.click("Done", "Start the game")


@tour("strict", "pencil")
def america_table(me, _, checking):
    me.open(named(america(roll("blue 3", "wild 6"), players=2, checking=checking)))
    if checking == "strict":
        me.hint()
    for code in ("TX", "IN", "IL", "IN"):
        driver.hover_state(me.page, code)
        me.look()
        driver.click_state(me.page, code)
        me.look()
    wander(me, 30)
    me.open(named(game(AMERICA, 2, 5, 95, checking=checking, board="atlas"), "easy"))
    wander(me, 25)


@tour()
def real_dice(me, _):
    for record in (america(), america(roll("blue 3", "wild 6"))):
        me.open(replace(named(record), real_dice=True, seed=None))
        wander(me, 15)


@tour()
def own_board(me, _):
    board = shipped_board("west")
    areas = [area._replace(name=f"Я{number}") for number, area in enumerate(board.areas)]
    edit_board(me.window.shell, make_board("Я", areas, board.borders, geometry_of(board)))
    me.look()
    driver.click_state(me.page, board.codes[0])
    me.click("Add or remove borders")
    driver.click_state(me.page, board.codes[1])
    me.click("Done", "Leave it out", "Undo")
    me.from_menu("More", "Delete this board…")
    me.dismiss()
    me.click("Choose players…", "Edit, send or delete…")


@tour()
def dice_only(me, _):
    me.choose("Play with the Box")
    me.click("Dice only")
    me.press(*" " * 25)


@tour(*GAMES)
def score_pad(me, _, game_id):
    me.choose("Play with the Box")
    me.click(f"Score pad for {GAMES[game_id].title}")
    me.click("Add a person", "Add a person", "Open the score pad")
    me.press(*("77\b\r7\r9\r1\r2\r" if game_id == AMERICA else "1\r" * 10 + "2\r"))
    me.choose("Print…")
    me.wait_until(driver.dialogs)
    me.dismiss()
    me.choose("History and Statistics")
    at_rest(me.window)
    me.look()


@tour()
def night(me, _):
    me.choose("Game Nights")
    me.click("Back")
    me.window.games.save(ended_ago(game(AMERICA, 3), 9))
    me.open(ended_ago(game(DODGE, 3), 0))
    me.click("The whole night…")
    me.wait_until(lambda: me.page.night)
    me.click("End the night", "Print…")
    me.dismiss()
    me.choose("New Game…")


@tour("stop", "chip", "subtract", "give")
def dodge_table(me, _, action):
    me.prefer("Odds in Dodge Dice")
    me.open(named(dodge(opening(0, "red", 8, action), players=3)))
    me.hint()
    wander(me, 12)


@tour()
def tutor(me, _):
    me.prefer("Tutor warns of costly moves")
    me.open(replace(named(america(OPENING, *SQUANDERED)), drafting=(0,)))
    me.click("Roll", "Take my move back")


def wander(me, steps):
    """Presses whatever the table offers, short of leaving it."""
    whim, page = Random(0), me.page
    leaves = ("Back", "Play ", "Review", "Print", "More", "New", "Rules")
    for _ in range(steps):
        me.wait_for_hints_and_bots()
        offered = [b for name, b in sorted(me.buttons().items()) if not name.startswith(leaves)]
        if hasattr(page, "map") and whim.random() < 0.5:
            driver.click_state(page, whim.choice(sorted(lit_states(page)) or STATES))
        elif offered:
            driver.click(whim.choice(offered))
        while driver.dialogs():
            me.dismiss()
        if me.page is not page:
            break
    me.look()


@tour(*GAMES)
def results_and_paper(me, _, game_id):
    if game_id == AMERICA:
        me.open(game(AMERICA, 1))
        me.wait_until(lambda: par_of(me.page))
    me.open(game(game_id, 3, **({"checking": "pencil"} if game_id == AMERICA else {})))
    me.choose("Save a Copy…")
    driver.pick_file(me.window.home.data / "1.dicetrip")
    me.look()
    me.choose("Print…")
    for way in ("Save as PDF…", "Save as picture…"):
        me.click(way)
        me.window.findChild(QFileDialog).reject()
        driver.settle()
    me.try_each_choice(driver.dialogs()[0])
    me.dismiss()
    me.choose("Play with the Box")
    me.click("Blank sheets")
    me.try_each_choice(driver.dialogs()[0])
    me.dismiss()


@tour(*GAMES)
def review(me, _, game_id):
    me.open(game(game_id))
    me.choose("Review the Game")
    me.wait_until(lambda: me.page.scene.findings)
    me.click("Details", "Next")
    me.try_each_choice(me.page)
    me.page.player.setCurrentIndex(0)
    me.press(Key.Key_Home)
    me.click("Play", "Pause")
    me.click("Play on from here", "Start over", "Back", "Learn from my mistakes")
    me.click("See the answer", "Try again")
    try_moves(me.page, me.page.quiz.puzzle.played)
    me.click("See the answer", "Back")
    open_puzzles(me.window, *[at_roll(game(game_id))] * 2)
    me.click("Skip this puzzle", "See the answer", "Finish", "Done")
    me.click("Learn from my mistakes", *["Skip this puzzle"] * 5, "Back")


@tour()
def people(me, _):
    marked = game(DODGE, 3).aided(Aid.HINTED, 0).aided(Aid.REPLAYED, 1).aided(Aid.STAND_IN, 2)
    keep(me.window.home.data, game(AMERICA, 2), marked)
    me.choose("History and Statistics")
    at_rest(me.window)
    me.page.tabs.setCurrentIndex(2)
    me.try_each_tab(me.page.family)
    me.click("People…")
    (dialog,) = driver.dialogs()
    dialog.name.setText(dialog.other.itemText(1))
    me.click("Done", "Merge", "Undo merge")
    dialog.name.setText("Глеб")
    me.click("Fox", "Delete this person…", "Delete", "Bring back", "Done")
    me.window.services.people.note_players([Player("Глеб", person="a1")])
    me.wait_for("Same person")
    me.click("Same person")


@tour()
def a_class(me, _):
    me.click("Rolling America", "A list or a class…")
    (dialog,) = driver.dialogs()
    for count in (33, 9):
        dialog.text.setPlainText("\n".join(f"Аня {number}" for number in range(count)))
        me.look()
    me.click("Add them", "Start the game")
    me.choose("People…")
    driver.dialogs()[0].list.setCurrentIndex(driver.dialogs()[0].list.listed.index(5))
    me.click("Take out of the class", "Done")


@tour()
def versions(me, _):
    for copy, last in enumerate(("0 red triple", "1 red triple")):
        record = named(replace(dodge_on_paper(2, "0 blue", last), id="a" * 32))
        me.window.games.store(record, f"{record.id} {copy}.dicetrip")
    me.choose("History and Statistics")
    at_rest(me.window)
    me.click("Choose…", "They are different games")
    at_rest(me.window)
    me.look()


@tour()
def history(me, _):
    me.choose("History and Statistics")
    show_statistics(me)
    me.choose("New Game…")
    marked = replace(game(AMERICA, 1), hinted=True, replayed=True, real_dice=True)
    games = [named(game(game_id, 2, seed), "easy") for game_id in GAMES for seed in range(10)]
    keep(me.window.home.data, *games, game(DODGE, 3, 11, 5), marked)
    (me.window.games.folder / "0.dicetrip").write_text('{"format": "dicetrip", "version": []}')
    me.choose("History and Statistics")
    at_rest(me.window)
    me.click("1 file can't be read…")
    me.dismiss()
    me.page.games.table.setFocus()
    me.press(Key.Key_Down, Key.Key_Down, "2", "2")
    me.click("Delete", "Undo delete")
    at_rest(me.window)
    me.click("Export all…")
    driver.pick_file(archive := me.window.home.data / "1.zip")
    at_rest(me.window)
    me.click("Import…")
    driver.pick_file(archive)
    at_rest(me.window)
    me.page.games.table.selectAll()
    me.look()
    me.page.games.filters.search.setText("?")
    show_statistics(me)
    boards = me.page.statistics.boards
    for index in range(boards.count()):
        boards.setCurrentIndex(index)
        me.look()


@tour()
def ideas(me, _):
    keep(me.window.home.data, replace(game(DODGE, 2), hinted=True))
    me.choose("History and Statistics")
    at_rest(me.window)
    me.page.tabs.setCurrentIndex(1)
    me.click("Ideas")
    driver.wait_until(lambda: me.page.statistics.ideas.shown)
    me.look()


def show_statistics(me):
    me.look()
    me.page.tabs.setCurrentIndex(1)
    me.look()


@tour(*GAMES)
def guided_game(me, _, game_id):
    me.choose(f"Guided Game of {GAMES[game_id].title}")
    controller = me.page.findChild(LessonController)
    for _ in range(30):
        if in_english(controller.card.heading.text()) == "You're ready!":
            return
        target = controller.spotlight.instruction.target
        spot = target.mapTo(me.window, target.rect().center())
        QTest.mouseClick(me.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        me.look()
    raise AssertionError("The lesson never ends.")


@tour()
def newcomers(me, _):
    me.open(named(game(AMERICA, 2, 5, 12), "easy"))
    asks = [ask for title, ask in me.page.seat_choices() if in_english(title).endswith("…")]
    assert len(asks) == 2
    for ask in asks:
        ask()
        me.wait_until(driver.dialogs)
        QTest.keyClick(driver.dialogs()[0], Key.Key_Return)
        me.dismiss()


@tour(*GAMES)
def table_display(me, another, game_id):
    for host, events in ((me, 9), (another(), None)):
        screens.host(host.window, game(game_id, 3, 5, events), away=[1])
        host.look()


@tour("rolling-america")
def class_display(me, another, game_id):
    for host, events in ((me, 1), (another(), None)):
        names = [f"{name} {number}" for name in NAMES for number in (1, 2, 3)]
        screens.host(host.window, random_game(game_id, names, 5, events))
        host.look()
    host.click("Full standings…")
    host.dismiss()
    host.click("Print…", "Show the pages")
    host.dismiss()


@tour(*GAMES)
def network(host, _, game_id):
    host.click(GAMES[game_id].title, "Let phones join", "Copy link")
    host.try_each_choice(host.page.game)
    guest = windows.join(host.window, "2")
    host.wait_for("Remove 2")
    host.click("Add a bot", "Start the game", "QR code and seats…")
    host.dismiss()
    for _ in range(3):
        host.press(" ")
        tabs.step(guest, Random(0))
    windows.join(host.window, "3")
    host.wait_for("Let them wait")
    host.click("Let them wait")
    windows.visit(host.window).intend("claim", "2")
    host.wait_for("Refuse")
    host.click("Refuse")
    driver.hosting(host.window).table.finishers.add(host.window.services.people.find("2").id)
    guest.intend("rename", "4")
    host.wait_for("Correct the name")
    host.click("Correct the name")
    host.click("QR code and seats…")
    for choice in ("Correct the name…", "Remove from the table…"):
        host.from_menu("Change or remove 4", choice)
        host.click("Cancel")
    host.click("Stop hosting and finish here…")
    host.dismiss()
    host.choose("New Game…")
    host.click("Leave the table")


@tour(AMERICA, DODGE)
def ending_early(me, _, game_id):
    me.open(game(game_id, 2, 5, 31))
    me.choose("End the Game Here")
    me.click("Take back the end")
