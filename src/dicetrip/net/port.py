"""One port for computers and phones, so that a firewall asks only once."""

from dicetrip.net import limits
from dicetrip.net.host import Host
from dicetrip.net.server import Server
from dicetrip.net.wire import Link
from dicetrip.present.browser.reasons import Reason


class SharedPort:
    """A transport uses it as it would a `Host`."""

    def __init__(self, host: Host, phones: Server) -> None:
        self._host, self._phones = host, phones
        self._clock = host.table.clock
        self._silent: dict[Link, tuple[str, float]] = {}

    @property
    def busy(self) -> bool:
        return bool(self._silent) or self._host.busy or self._phones.busy

    def connected(self, link: Link, address: str) -> None:
        others = [*(where for where, _ in self._silent.values()), *self._phones.addresses]
        crowded = others.count(address) >= limits.BROWSER_CONNECTIONS_PER_ADDRESS
        if crowded or len(others) >= limits.BROWSER_CONNECTIONS:
            link.close()
        else:
            self._silent[link] = (address, self._clock())

    def received(self, link: Link, data: bytes) -> None:
        if data and link in self._silent:
            # A request starts with its method, in capitals.
            end = self._phones if data[:1].isupper() else self._host
            end.connected(link, self._silent.pop(link)[0])
        self._host.received(link, data)
        self._phones.received(link, data)

    def lost(self, link: Link) -> None:
        if self._silent.pop(link, None):
            link.close()
        self._host.lost(link)
        self._phones.lost(link)

    def tick(self) -> None:
        for link, (_, arrived) in list(self._silent.items()):
            if self._clock() - arrived > limits.TIME_TO_ASK:
                self.lost(link)
        self._host.tick()
        self._phones.tick()

    def close(self, reason: Reason) -> None:
        for link in list(self._silent):
            self.lost(link)
        self._phones.close(reason)
        self._host.close(reason)
