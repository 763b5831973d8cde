"""Finds the address at which phones can reach this computer. Nothing is sent to find out."""

import ctypes
import platform
import re
import struct
import subprocess
from pathlib import Path
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

_Flag, _Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
# These pass for Ethernet, and may hold the default route.
_VPN_NAME = re.compile(r"vpn|\btap|zerotier|hamachi", re.IGNORECASE)
_LINUX_ROUTES = Path("/proc/net/route")
_MACOS_ROUTES = ("/usr/sbin/netstat", "-rn", "-f", "inet")
# Of a MIB_IPFORWARDROW: the destination, the mask, the interface's index and the metric.
_WINDOWS_ROUTE = struct.Struct("<II8xI16xI16x")


class Address(NamedTuple):
    ip: str
    adapter: str = ""
    """As the system names it to its user."""


def own_addresses() -> list[Address]:
    """This computer's IPv4 addresses, the likeliest first."""
    found = [
        (interface, entry.ip())
        for interface in QNetworkInterface.allInterfaces()
        if _is_connected(interface)
        for entry in interface.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]
    routed = default_routes() if len(found) > 1 else []
    ranked = []
    for interface, ip in found:
        name = interface.name()
        rank = (
            ip.isLinkLocal(),
            _is_tunnel(interface),
            routed.index(name) if name in routed else len(routed),
            # A computer takes the first address of a network that it makes itself, as for a
            # virtual machine or a hotspot. Qt calls those adapters Ethernet and Wi-Fi too.
            ip.toString().endswith(".1"),
            interface.type() != _Type.Wifi,
            not ip.isPrivateUse(),
        )
        ranked.append((rank, Address(ip.toString(), interface.humanReadableName())))
    return [address for _, address in sorted(ranked, key=lambda pair: pair[0])]


def default_routes() -> list[str]:
    """The interfaces that have a default route in the system's table, the preferred one first."""
    read = {"Windows": _windows_routes, "Darwin": _macos_routes}.get(platform.system())
    try:
        return (read or _linux_routes)()
    except (OSError, subprocess.SubprocessError):
        return []


def _is_connected(interface: QNetworkInterface) -> bool:
    flags = interface.flags()
    return bool(flags & _Flag.IsUp and flags & _Flag.IsRunning and not flags & _Flag.IsLoopBack)


def _is_tunnel(interface: QNetworkInterface) -> bool:
    return bool(
        interface.flags() & _Flag.IsPointToPoint
        or interface.type() not in (_Type.Ethernet, _Type.Wifi)
        or _VPN_NAME.search(interface.humanReadableName())
    )


def _linux_routes() -> list[str]:
    rows = [line.split() for line in _LINUX_ROUTES.read_text("utf-8", "replace").splitlines()[1:]]
    defaults = [(int(metric), name) for name, *_, metric, mask, _, _, _ in rows if mask == "0" * 8]
    return [name for _, name in sorted(defaults)]


def _macos_routes() -> list[str]:
    """The table has no metrics, and lists the preferred route first."""
    table = subprocess.check_output(_MACOS_ROUTES, timeout=2, errors="replace")
    rows = [line.split() for line in table.splitlines() if line.startswith("default ")]
    return [name for _, _, _, name, *_ in rows]


def _windows_routes() -> list[str]:
    rows = _WINDOWS_ROUTE.iter_unpack(_windows_table())
    defaults = sorted((metric, index) for to, mask, index, metric in rows if to == mask == 0)
    return [QNetworkInterface.interfaceNameFromIndex(index) for _, index in defaults]


def _windows_table() -> bytes:
    """The rows of the MIB_IPFORWARDTABLE, which follow their count."""
    ask, size = ctypes.CDLL("iphlpapi.dll").GetIpForwardTable, ctypes.c_ulong()
    ask(None, ctypes.byref(size), False)
    table = ctypes.create_string_buffer(size.value)
    if ask(table, ctypes.byref(size), False):
        return b""
    count = int.from_bytes(table.raw[:4], "little")
    return table.raw[4 : 4 + count * _WINDOWS_ROUTE.size]
