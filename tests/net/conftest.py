import pytest

from dicetrip.net import limits


@pytest.fixture
def impatient(monkeypatch):
    """The table soon misses a guest who is gone, once it waits for them."""
    monkeypatch.setattr(limits, "MISSED_AFTER", limits.TICK)


@pytest.fixture
def playing(launch):
    """Starts a game of someone at the host and a guest, and gives the window and the tab."""
    from tests.net.lobby import open_lobby
    from tests.net.windows import join, start

    def playing(game_id, **how):
        open_lobby(host := launch(**how), game_id)
        start(host, guest := join(host, "<b>Bo</b>"))
        return host, guest

    return playing
