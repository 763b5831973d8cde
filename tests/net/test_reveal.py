"""The end of Rolling America, at a display and on a guest's page."""

from PySide6.QtCore import QVariantAnimation
from PySide6.QtTest import QTest

from tests.net.lobby import open_lobby
from tests.net.tabs import play
from tests.net.windows import finish, join, start, wait_until
from tests.ui.driver import Key, hosting, table
from tests.ui.positions import AMERICA


def test_each_screen_has_the_same_reveal_and_skips_only_its_own(launch):
    open_lobby(host := launch(animated=True), AMERICA, seated=False)
    guest, *_ = (join(host, name) for name in ("Ada", "Bo", "Cy"))
    start(host, guest)
    shared = hosting(host).table
    finish(host)
    clock = table(host).revealing.findChild(QVariantAnimation)
    clock.pause()
    clock.setCurrentTime(clock.duration() - 1)
    wait_until(lambda: play(guest)["cues"]["reveal"])
    reveal = play(guest)["cues"]["reveal"]
    assert reveal["length"] == clock.duration()
    totals = [tally.score for tally in host.page.scene.ending.tallies]
    assert [steps[-1][1]["score"] for steps in reveal["lines"]] == totals
    cards, blanks = host.page.wall.cards, shared.view(None).state.sheets
    assert [len(card.latest) for card in cards] == [50 - len(sheet.marks) for sheet in blanks]

    guest.intend("again")
    assert any(sitter.again for sitter in shared.seat_infos)
    assert host.page.banner.heading.text().startswith("Who has")
    assert not any(card.player.current or card.player.status for card in cards)
    QTest.keyClick(host.windowHandle(), Key.Key_Space)
    assert "win" in host.page.banner.heading.text() and any(card.player.current for card in cards)
