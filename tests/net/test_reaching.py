"""How phones find the host: its address, its advice, and a name in place of the address."""

import platform
import socket
from ipaddress import IPv4Address
from select import select

import pytest
from PySide6.QtNetwork import QNetworkInterface

from dicetrip.ui.hosting import addresses, checklist
from dicetrip.ui.hosting.addresses import default_routes, own_addresses
from dicetrip.ui.hosting.tcp import Listener
from tests.net import lobby
from tests.net.adapters import CONNECTED, Adapter, Flag, Type, imitate
from tests.net.camera import scan
from tests.net.lobby import open_lobby
from tests.net.screens import NETWORK_SCREENS
from tests.net.windows import answer, join, visit, wait_until
from tests.ui import driver
from tests.ui.driver import click
from tests.ui.fitting import assert_unclipped

VIRTUALBOX = Adapter("Ethernet 2", "192.168.56.1")
HOTSPOT = Adapter("Local Area Connection* 10", "192.168.137.1", Type.Wifi)
CABLE = Adapter("Ethernet", "10.0.0.23", metric=100)
WIFI = Adapter("Wi-Fi", "192.168.178.31", Type.Wifi, metric=600)
RIVALS = [
    VIRTUALBOX,
    HOTSPOT,
    Adapter("docker0", "172.17.0.1"),
    Adapter("vnic0", "10.211.55.2"),
    Adapter("Ethernet 3", "26.14.3.9", metric=9257),
    Adapter("tun0", "10.8.0.6", Type.Virtual, 50, CONNECTED | Flag.IsPointToPoint),
    Adapter("Work", "10.66.0.2", Type.Unknown, 0),
    Adapter("OpenVPN TAP-Windows6", "10.9.0.6", metric=3),
    Adapter("Ethernet 4", "169.254.3.4", metric=1),
    Adapter("Unplugged", "192.168.0.5", metric=1, flags=Flag.IsUp),
]


@pytest.mark.parametrize("system", ["Linux", "Windows", "Darwin"])
@pytest.mark.parametrize("real", [[CABLE], [WIFI], [WIFI, CABLE], [CABLE._replace(ip="10.0.0.1")]])
def test_the_default_routes_address_comes_first(monkeypatch, tmp_path, system, real):
    imitate(monkeypatch, tmp_path, system, [*RIVALS, *real])
    assert own_addresses()[0] == (real[-1].ip, real[-1].title)
    assert len(own_addresses()) == len(RIVALS) - 1 + len(real)


@pytest.mark.parametrize("table", ["empty", "missing"])
def test_without_a_route_a_network_that_was_joined_comes_first(monkeypatch, tmp_path, table):
    imitate(monkeypatch, tmp_path, "Linux", [VIRTUALBOX, HOTSPOT, CABLE._replace(metric=None)])
    if table == "missing":
        addresses._LINUX_ROUTES.unlink()
    assert [ip for ip, _ in own_addresses()] == [CABLE.ip, HOTSPOT.ip, VIRTUALBOX.ip]


def test_this_systems_own_table_names_its_own_interfaces(qapp):
    assert not any(IPv4Address(ip).is_loopback for ip, _ in own_addresses())
    if not (routed := default_routes()):
        pytest.skip("This computer has no default route.")
    assert routed[0] in [interface.name() for interface in QNetworkInterface.allInterfaces()]


@pytest.fixture
def at_home(monkeypatch, tmp_path):
    """The host listens on loopback, and gives out the addresses of imitated adapters."""
    monkeypatch.setattr(Listener, "addresses", property(lambda self: own_addresses()))
    return lambda system: imitate(monkeypatch, tmp_path, system, [VIRTUALBOX, HOTSPOT, CABLE])


def test_the_host_can_switch_the_address_at_once(window, at_home):
    at_home("Linux")
    _, port, code = open_lobby(window)
    assert scan(window) == f"http://{CABLE.ip}:{port}/#{code}"
    lobby.choose_next(window, "This computer's address")
    assert scan(window) == f"http://{HOTSPOT.ip}:{port}/#{code}"
    assert lobby.written_invitation(window)[0] == f"{HOTSPOT.ip}:{port}"


@pytest.mark.parametrize("system", ["Linux", "Windows", "Darwin"])
def test_advice_stays_until_somebody_has_joined(window, at_home, monkeypatch, system):
    at_home(system)
    monkeypatch.setattr(checklist, "PATIENCE_MS", 0)
    open_lobby(window)
    wait_until(lambda: lobby.advice(window))
    advice = lobby.advice(window)
    assert all(point in advice for point in ("same Wi-Fi", "hotel", "firewall", "other addresses"))
    assert ("Allow an app through firewall" in advice) == (system == "Windows")
    assert "Local Network" not in advice
    assert "join" in visit(window, "c" * 32).screen
    lobby.add_bot(window)
    assert lobby.advice(window) == advice
    join(window, "Bo")
    assert not lobby.advice(window)


@pytest.mark.parametrize("language", ["Deutsch", "Español"])
def test_the_longest_advice_fits_the_smallest_window(launch, at_home, language):
    at_home("Windows")
    NETWORK_SCREENS["lobby's advice"](window := launch(size=(960, 500)))
    driver.prefer(window, language)
    window.page.phones.checklist.advise()
    assert_unclipped(window, (960, 500))
    assert "Windows" in lobby.advice(window) and scan(window).startswith(f"http://{CABLE.ip}:")


def test_windows_firewall_is_announced_once_before_a_port_is_opened(window, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    monkeypatch.setattr(Listener, "is_local", staticmethod(lambda: False))
    click(window.page, "Dodge Dice")
    for way_on in ("Cancel", "Continue"):
        click(window.page, "Let phones join")
        assert "firewall" in driver.dialogs()[0].text() and not window.findChildren(Listener)
        answer(way_on)
    click(window.page, "Play without phones")
    click(window.page, "Let phones join")
    assert window.page.phones and not driver.dialogs()


def test_a_host_that_cant_open_a_port_is_told_why_and_plays_on(window, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setenv("DICETRIP_LISTEN", "nowhere")
    click(window.page, "Dodge Dice")
    click(window.page, "Let phones join")
    assert driver.read_message().endswith("DICETRIP_LISTEN is not an IPv4 address.")
    click(window.page, "Start the game")
    assert window.page.view.record.names == ("Player 1", "Robin")


def test_a_routers_name_for_the_host_leads_to_the_address_that_was_reached(window):
    _, port, code = open_lobby(window)
    with socket.create_connection(("127.0.0.1", port)) as phone:
        phone.sendall(f"GET / HTTP/1.1\r\nHost: annas-pc.fritz.box:{port}\r\n\r\n".encode())
        phone.setblocking(False)
        wait_until(lambda: select([phone], [], [], 0)[0])
        page = phone.recv(1 << 16).decode()
    assert f'<a href="http://127.0.0.1:{port}/">' in page and code not in page
