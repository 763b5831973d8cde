"""The host's tally, on every screen at the table."""

from tests.games import america_on_paper, ended_ago
from tests.net import lobby
from tests.net.windows import finish, join, start, wait_until
from tests.ui.nights import shown
from tests.ui.positions import DODGE


def shown_to(guest):
    night = (guest.screen.get("play") or guest.screen["lobby"])["night"]
    return night and [(row["badge"]["name"], row["points"]) for row in night["rows"]]


def test_the_lobby_the_display_and_a_guest_show_the_hosts_tally(window):
    window.games.save(ended_ago(america_on_paper(("Ada", "Bo", "Cy"), (4, 5, 6)), 9))
    before = [("Ada", 2), ("Bo", 1), ("Cy", 0)]
    lobby.open_lobby(window, DODGE, seated=False)
    guest = join(window, "Ada")
    wait_until(lambda: shown_to(guest))
    assert shown(window) == shown_to(guest) == before
    lobby.add_bot(window)
    start(window, guest)
    assert shown(window) == before and not shown_to(guest)

    finish(window, guest)
    wait_until(lambda: shown_to(guest))
    view = window.page.view
    winner = view.record.names[view.state.winners[0]]
    assert shown(window) == shown_to(guest) and len(shown_to(guest)) == 4
    assert dict(shown_to(guest))[winner] == dict(before).get(winner, 0) + 1
