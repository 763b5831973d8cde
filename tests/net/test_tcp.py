import socket

import pytest
from PySide6.QtCore import QObject

from dicetrip.net import limits
from dicetrip.ui.hosting.tcp import Listener, NoPort
from tests.ui import driver


class Log(QObject):
    def __init__(self):
        super().__init__()
        self.links, self.gone = [], []
        self.listener = Listener(self, self, lambda link, address: self.links.append(link))

    def received(self, link, data):
        pass

    def lost(self, link):
        self.gone.append(link)


def test_a_peer_that_never_reads_is_dropped(qapp):
    log = Log()
    log.listener.open(None)
    assert log.listener.serverAddress().isLoopback()
    with socket.create_connection(("127.0.0.1", log.listener.serverPort()), 5):
        driver.wait_until(lambda: log.links)
        for _ in range(8):
            log.links[0].send(bytes(limits.UNSENT_BYTES // 2))
        assert not log.gone
        driver.wait_until(lambda: log.gone)
    log.listener.close()


def test_a_mistyped_address_opens_no_port(qapp, monkeypatch):
    monkeypatch.setenv("DICETRIP_LISTEN", "loopback")
    log = Log()
    with pytest.raises(NoPort, match="DICETRIP_LISTEN"):
        log.listener.open(None)
    assert not log.listener.isListening()
