"""What a class prints, and what house rules add to a sheet."""

from dataclasses import replace

import pytest

from dicetrip.match.writing import write_bytes
from dicetrip.printing.layouts import blank_sheet, night_sheets, score_sheets
from dicetrip.printing.printout import PrintOptions
from dicetrip.rules import GAMES
from dicetrip.rules.game import End
from dicetrip.storage.entries import unsaved_entry
from dicetrip.storage.nights import night_of
from dicetrip.storage.people import People
from tests.class_games import CLASS_NAMES, best_first, class_game
from tests.games import america_on_paper, random_game, run_dicetrip
from tests.printing.paper import AMERICA, DODGE, pages_of, printed, texts

pytestmark = pytest.mark.usefixtures("qapp")


def named_on(page):
    return {seat for seat, name in enumerate(CLASS_NAMES) if name in page}


def test_the_standings_come_first_and_each_sheet_has_only_the_podium_and_its_pupil():
    record = class_game()
    pdf, seats = pages_of(score_sheets(record, PrintOptions())).pdf(), best_first(record)
    standings, *sheets = texts(pdf)
    assert sorted(range(32), key=lambda seat: standings.rindex(CLASS_NAMES[seat])) == seats
    assert [named_on(sheet) for sheet in sheets] == [{*seats[:3], seat} for seat in range(32)]
    assert len(pdf) < 1_500_000


def test_the_last_pupils_own_sheet_names_no_more_when_many_are_tied():
    record = class_game(tied_third=12)
    first, *_, last = best_first(record)
    [sheet] = printed(score_sheets(record, PrintOptions(seat=last)))
    assert named_on(sheet) == {first, last} and "of 32" not in sheet


def test_a_score_pad_gives_the_standings_and_a_slip_each():
    standings, *slips = printed(
        score_sheets(america_on_paper(CLASS_NAMES[:9], range(9)), PrintOptions())
    )
    assert named_on(standings) == {*range(9)}
    assert [named_on(page) - {0, 1, 2} for page in slips] == [set(), {3}, {4, 5}, {6, 7}, {8}]


@pytest.mark.parametrize(("game_id", "counts"), [(AMERICA, [4, 4, 1]), (DODGE, [4, 5])])
def test_everyone_is_named_on_one_blank_sheet(game_id, counts):
    pages = printed(blank_sheet(GAMES[game_id], PrintOptions(4, names=tuple(CLASS_NAMES[:9]))))
    named = [named_on(page.replace("- ", "-")) for page in pages]
    assert [*map(len, named)] == counts and set().union(*named) == {*range(9)}


def test_a_sheet_tells_a_head_start_and_an_early_end():
    record = class_game(2, rolls=2)
    ahead = record.players[0]._replace(head_start=15), record.players[1]
    record = replace(record, players=ahead, events=(*record.events[:-1], End()))
    xs = record.state_after().xs[0]
    [page] = printed(score_sheets(record, PrintOptions()))
    assert "Ended early" in page and "Head start" in page and "Deal" not in page
    assert "head start 15" in page and f"{xs - 15} {xs}" in page and f"Score: {xs - 15}" in page


def test_dodge_dice_tells_another_length():
    assert (
        "Played to 50"
        in printed(score_sheets(random_game(DODGE, 2, 1, target="50"), PrintOptions()))[0]
    )


def test_the_command_prints_a_night(tmp_path):
    games = [class_game(9), america_on_paper(CLASS_NAMES[:9], range(9)), class_game(9, rolls=2)]
    files, out = [tmp_path / f"{number}.dicetrip" for number in range(3)], tmp_path / "night.pdf"
    for file, game in zip(files, games, strict=True):
        file.write_bytes(write_bytes(game))
    refused = run_dicetrip("print", "--night", *files, "-o", out)
    assert refused.returncode == 1 and f"{files[2]}: only a finished game" in refused.stderr
    assert run_dicetrip("print", "--night", *files[:2], "-o", out).returncode == 0
    keepsake, standings, *sheets = texts(out)
    assert len(named_on(keepsake)) < 6 and named_on(standings) == {*range(9)}
    assert len(sheets) == 10 + 6


def test_the_command_prints_a_blank_sheet_for_each_name_in_a_list(tmp_path):
    names, out = tmp_path / "class.txt", tmp_path / "blank.pdf"
    command = ("print", "--blank", AMERICA, "--names", names, "-o", out)
    names.write_bytes("Zoë".encode("latin-1"))
    assert "UTF-8" in run_dicetrip(*command).stderr and not out.exists()
    names.write_text(f"1. {CLASS_NAMES[0]}\n\n2. {CLASS_NAMES[1]}\n", "utf-8-sig")
    assert run_dicetrip(*command).returncode == 0
    assert [named_on(page) for page in texts(out)] == [{0}, {1}]


def test_a_long_nights_table_goes_on_over_pages_with_whole_totals():
    game = america_on_paper(CLASS_NAMES, range(32))
    night = night_of([unsaved_entry(game)] * 40, People())
    _, *tables = texts(pages_of(night_sheets(night, [])).pdf())
    assert [(table.count("+31"), "1240" in table) for table in tables] == [(10, True)] * 4
