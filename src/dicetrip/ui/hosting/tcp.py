"""Listens for TCP connections with QtNetwork, and carries their bytes to and from the server."""

import os
import sys
from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QObject, Qt
from PySide6.QtNetwork import (
    QAbstractSocket,
    QHostAddress,
    QNetworkProxy,
    QTcpServer,
    QTcpSocket,
)

from dicetrip.net import limits
from dicetrip.net.connection import Link
from dicetrip.net.invitation import USUAL_PORT
from dicetrip.ui.hosting.addresses import Address, own_addresses

_READ_AT_ONCE = 64 * 1024


class NoPort(Exception):
    """No port could be opened. Its text is the system's reason."""


class Receiver(Protocol):
    """Takes what arrives on a link. `Server` is one."""

    def received(self, link: Link, data: bytes) -> None: ...

    def lost(self, link: Link) -> None: ...


class TcpLink(QObject):
    def __init__(self, parent: QObject, socket: QTcpSocket, receiver: Receiver) -> None:
        super().__init__(parent)
        self._socket, self._receiver = socket, receiver
        self.site = f"{socket.localAddress().toString()}:{socket.localPort()}"
        socket.setParent(self)
        socket.setReadBufferSize(_READ_AT_ONCE)
        socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        # Queued, since a write can fail at once, in the middle of the sender's own work.
        socket.readyRead.connect(self._read, Qt.ConnectionType.QueuedConnection)
        socket.errorOccurred.connect(self._lose, Qt.ConnectionType.QueuedConnection)

    def send(self, data: bytes) -> None:
        if self._socket.bytesToWrite() > limits.UNSENT_BYTES:
            self._socket.abort()
            self._socket.errorOccurred.emit(QAbstractSocket.SocketError.SocketResourceError)
        elif self._socket.state() != QAbstractSocket.SocketState.UnconnectedState:
            self._socket.write(data)
            self._socket.flush()  # Now, before the window paints.

    def close(self) -> None:
        self._socket.abort()
        self.deleteLater()

    def _read(self) -> None:
        if self._socket.isOpen() and (data := bytes(self._socket.readAll().data())):
            self._receiver.received(self, data)

    def _lose(self) -> None:
        self._read()
        self._receiver.lost(self)


class Listener(QTcpServer):
    """Listens on every IPv4 address, or only on the one that DICETRIP_LISTEN names."""

    def __init__(
        self, parent: QObject, receiver: Receiver, connected: Callable[[Link, str], None]
    ) -> None:
        super().__init__(parent)
        self._receiver, self._connected = receiver, connected
        self._only = os.environ.get("DICETRIP_LISTEN")
        self.setProxy(QNetworkProxy.ProxyType.NoProxy)
        self.setListenBacklogSize(limits.CONNECTIONS)
        self.newConnection.connect(self._accept)

    @staticmethod
    def is_local() -> bool:
        """Whether it would listen only on loopback, which no firewall asks about."""
        return QHostAddress(os.environ.get("DICETRIP_LISTEN", "")).isLoopback()

    def open(self, port: int | None) -> None:
        """Takes any free port if this one, or the usual one, is taken. Raises `NoPort`."""
        address = QHostAddress(self._only or "0.0.0.0")
        if address.protocol() != QAbstractSocket.NetworkLayerProtocol.IPv4Protocol:
            raise NoPort("DICETRIP_LISTEN is not an IPv4 address")
        _allow_open_files(2 * limits.CONNECTIONS)
        if port is None or not 0 < port < 1 << 16:
            port = 0 if self._only else USUAL_PORT
        if not (self.listen(address, port) or self.listen(address, 0)):
            raise NoPort(self.errorString())

    @property
    def addresses(self) -> list[Address]:
        """Where guests may reach this computer, the likeliest first."""
        return [Address(self._only)] if self._only else own_addresses() or [Address("127.0.0.1")]

    def _accept(self) -> None:
        while socket := self.nextPendingConnection():
            self._connected(TcpLink(self, socket, self._receiver), socket.peerAddress().toString())


def _allow_open_files(wanted: int) -> None:
    """Each connection is one, and macOS allows a program 256 unless it asks for more."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < wanted:  # No limit is a number below 0, or else a huge one.
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (most if 0 <= most < wanted else wanted, most)
            )
