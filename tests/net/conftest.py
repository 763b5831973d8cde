import pytest


@pytest.fixture
def computer(launch, tmp_path):
    windows = []

    def computer(**how):
        windows.append(launch(tmp_path / f"computer {len(windows)}", **how))
        return windows[-1]

    yield computer
    for window in windows:
        window.pages.leave()


@pytest.fixture
def playing(computer):
    from tests.net.windows import join, open_lobby, start

    def playing(game_id, **how):
        host, guest = computer(**how), computer(**how)
        join(guest, open_lobby(host, game_id), "<b>Bo</b>")
        start(host, guest)
        return host, guest

    return playing
