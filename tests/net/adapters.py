"""Imitated network adapters and routing tables. Their addresses are only shown, never called."""

import platform
import struct
import sys
from types import SimpleNamespace
from typing import NamedTuple

from PySide6.QtNetwork import QHostAddress, QNetworkInterface

from dicetrip.ui.hosting import addresses

Flag, Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
CONNECTED = Flag.IsUp | Flag.IsRunning


class Adapter(NamedTuple):
    title: str
    ip: str
    kind: Type = Type.Ethernet
    metric: int | None = None
    """Of its default route, if it has one."""
    flags: Flag = CONNECTED


def imitate(monkeypatch, folder, system, adapters):
    """Makes these the computer's adapters, with a routing table in that system's own form."""
    interfaces = [
        SimpleNamespace(
            name=lambda index=index: f"en{index}",
            humanReadableName=lambda a=adapter: a.title,
            type=lambda a=adapter: a.kind,
            flags=lambda a=adapter: a.flags,
            addressEntries=lambda a=adapter: [
                SimpleNamespace(ip=lambda ip=ip: QHostAddress(ip)) for ip in ("fe80::7", a.ip)
            ],
        )
        for index, adapter in enumerate(adapters)
    ]
    monkeypatch.setattr(QNetworkInterface, "allInterfaces", lambda: interfaces)
    monkeypatch.setattr(QNetworkInterface, "interfaceNameFromIndex", "en{}".format)
    monkeypatch.setattr(platform, "system", lambda: system)
    # Index, mask and metric. Each adapter also has a route to its own network.
    routes = [(index, 0xFFFFFF, 0) for index in range(len(adapters))]
    routes += [(index, 0, a.metric) for index, a in enumerate(adapters) if a.metric is not None]
    table = folder / "routes"
    if system == "Windows":
        rows = [
            struct.pack("<14I", 10 * bool(mask), mask, 0, 0, index, 4, 3, 99, 0, metric, 0, 0, 0, 0)
            for index, mask, metric in routes
        ]
        monkeypatch.setattr(addresses, "_windows_table", lambda: b"".join(rows))
    elif system == "Darwin":
        lines = [
            f"{'10.0.0/24' if mask else 'default'}   link#4   UGScg   en{index}   !\n"
            for index, mask, _ in sorted(routes, key=lambda route: route[2])
        ]
        head = "Routing tables\n\nInternet:\nDestination  Gateway  Flags  Netif Expire\n"
        table.write_text(head + "".join(lines))
        show = (sys.executable, "-Sc", f"print(open({str(table)!r}).read())")
        monkeypatch.setattr(addresses, "_MACOS_ROUTES", show)
    else:
        lines = [
            f"en{index}\t{10 * bool(mask):08X}\t0100000A\t3\t0\t0\t{metric}\t{mask:08X}\t0\t0\t0\n"
            for index, mask, metric in routes
        ]
        head = (
            "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
        )
        table.write_text(head + "".join(lines))
        monkeypatch.setattr(addresses, "_LINUX_ROUTES", table)
