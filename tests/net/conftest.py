import pytest


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Every host, here or in a process of its own, takes a free port on loopback."""
    monkeypatch.setenv("DICETRIP_LISTEN", "127.0.0.1")
