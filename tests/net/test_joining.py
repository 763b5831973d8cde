"""Who is let in, who is turned away, and the limits."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from dicetrip.net import limits
from dicetrip.net.invitation import USUAL_PORT, Invitation, new_code, read_invitation
from dicetrip.net.requests import Hello
from dicetrip.net.wire import encode
from dicetrip.present.browser.reasons import Reason
from tests.games import NAMES
from tests.net.wiring import End, Network


@pytest.fixture
def net():
    return Network("dodge-dice")


def stranger(net, data=b"", address="stranger"):
    end = End()
    net.host.connected(end, address)
    net.host.received(end, data)
    return end


def reason(end):
    return end.messages[-1]["reason"] if end.closed else None


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("192.168.1.20 K7Q-M2X", ("192.168.1.20", USUAL_PORT, "K7QM2X")),
        (" 10.0.0.7:5000/k7q m2x.\n", ("10.0.0.7", 5000, "K7QM2X")),
        ("１０.０.０.７　Ｋ７Ｑ－Ｍ２Ｘ", ("10.0.0.7", USUAL_PORT, "K7QM2X")),
        ("10.0.0.7", None),
        ("10.0.0.256 K7QM2X", None),
        ("10.0.0.7:0 K7QM2X", None),
        ("10.0.0.7:65536 K7QM2X", None),
        ("localhost K7QM2X", ("localhost", USUAL_PORT, "K7QM2X")),
    ],
)
def test_reading_an_invitation(text, meant):
    assert read_invitation(text) == meant


@pytest.mark.parametrize("port", [USUAL_PORT, 1234])
def test_an_invitation_reads_back(port):
    invitation = Invitation("192.168.0.9", port, new_code())
    assert read_invitation(str(invitation)) == invitation


def test_each_refusal_has_its_own_reason(net):
    assert net.join("Bo", code="WRÖNG").trouble is Reason.CODE
    assert net.call(Hello("0" * 32)).trouble is Reason.TOKEN
    assert net.join(" ADA ").trouble is Reason.NAME
    assert all(net.join(name).online for name in NAMES[1:6])
    assert net.join("Gus").trouble is Reason.FULL
    net.start()
    assert net.join("Gus").trouble is Reason.FULL
    (begun := Network("dodge-dice", ("Ada", "Bo"))).start()
    assert begun.join("Gus").trouble is Reason.STARTED
    assert reason(stranger(net, b'{"version": 2, "type": "greetings"}\n')) == "version"


def test_a_guest_knows_a_host_of_another_version(net):
    guest = net.join("Bo")
    guest.received(net.lines[guest][0], b'{"version": 2, "type": "goodbye"}\n')
    assert (guest.trouble, guest.gave_up) == (Reason.VERSION, True)


def test_a_hello_said_twice_takes_one_seat(net):
    first, second = net.join("Bo", token="a" * 32), net.join("Bo", token="a" * 32)
    net.wait(3)
    assert [seat.name for seat in net.table.seats] == ["Ada", "Bo"]
    assert second.online and (first.trouble, first.gave_up) == (Reason.REPLACED, True)


def test_a_name_is_one_line_of_text(net):
    assert net.join("<b>Bo</b>\n\x1b{0}\0").report.sitters[1].name == "<b>Bo</b> {0}"
    for name in ("", " ", "x" * 41, "\ud800"):
        assert net.join(name).trouble is Reason.MALFORMED


def test_leaving_the_lobby_frees_the_seat_and_dropping_out_does_not(net):
    leaver, dropper, removed = map(net.join, ("Bo", "Cy", "Dee"))
    leaver.leave()
    net.cut(dropper)
    del net.table.seats[3]
    net.deliver()
    assert [(s.name, s.away) for s in net.table.sitters] == [("Ada", False), ("Cy", True)]
    net.wait(2)
    assert dropper.online and removed.trouble is Reason.REMOVED


def test_wrong_codes_lock_an_address_out_for_a_minute_but_never_a_seated_guest(net):
    seated = net.join("Bo")
    for _ in range(limits.WRONG_CODES_PER_ADDRESS):
        assert net.join("Cy", code="222222").trouble is Reason.CODE
    assert net.join("Cy").trouble is Reason.LOCKED
    assert net.join("Dee", address="another").online
    net.cut(seated)
    net.wait(2)
    assert seated.online
    net.wait(limits.WRONG_CODES_COUNT_FOR)
    assert net.join("Cy").online


def test_wrong_codes_from_many_addresses_add_up(net):
    for number in range(limits.WRONG_CODES):
        assert net.join("Cy", code="222222", address=str(number)).trouble is Reason.CODE
    assert net.join("Cy", address="new").trouble is Reason.LOCKED


def test_connections_are_limited(net):
    from_one = [stranger(net) for _ in range(limits.UNSEATED_PER_ADDRESS + 1)]
    assert [reason(end) for end in from_one[-2:]] == [None, "busy"]
    room = limits.CONNECTIONS - limits.UNSEATED_PER_ADDRESS
    from_many = [stranger(net, address=str(number)) for number in range(room + 1)]
    assert [reason(end) for end in from_many[-2:]] == [None, "busy"]


def test_pings_do_not_extend_the_time_to_join(net):
    end = stranger(net)
    net.wait(limits.TIME_TO_JOIN)
    net.host.received(end, encode("ping"))
    assert not end.closed
    net.wait(limits.TICK)
    assert reason(end) == "too_slow" and not net.host.busy


def test_the_longest_message_passes_in_any_pieces_and_a_longer_one_does_not(net):
    hello = Hello("a" * 32, net.table.code, "Bo").encoded().rjust(limits.GUEST_MESSAGE_BYTES + 1)
    end = stranger(net)
    for start in range(0, len(hello), 7):
        net.host.received(end, hello[start : start + 7])
    assert end.messages[-1]["you"] == 1
    assert reason(stranger(net, b" " + hello)) == "too_large"


def test_a_steady_rate_passes_and_a_flood_does_not(net):
    up, down = net.lines[net.join("Bo")]
    for _ in range(20):
        up.send(encode("ping") * (limits.MESSAGES_A_SECOND - 1))
        net.wait(1)
    assert not down.closed
    net.host.received(down, encode("ping") * (limits.MESSAGES_AT_ONCE + 1))
    assert reason(down) == "too_fast"


def test_silence_is_noticed_at_both_ends_within_ten_seconds(net):
    quiet, lively = net.join("Bo"), net.join("Cy")
    net.wait(30)
    assert quiet.online and not any(sitter.away for sitter in lively.report.sitters)
    for end in net.lines[quiet]:
        end.blocked = True
    noticed = set()
    for _ in range(round(9 / limits.TICK)):
        net.wait(limits.TICK)
        noticed |= {"host"} if lively.report.sitters[1].away else set()
        noticed |= {"guest"} if not quiet.online else set()
    assert noticed == {"host", "guest"} and quiet.online


def test_the_manual_gives_every_reason():
    manual = (Path(__file__).parents[2] / "docs" / "network.md").read_text(encoding="utf-8")
    assert set(Reason) - {Reason.UNREACHABLE} <= set(re.findall(r"`(\w+)`", manual))


@pytest.mark.parametrize(
    ("program", "unwanted"),
    [
        ("import dicetrip.net.host, dicetrip.net.guest", ("PySide6", "socket")),
        (
            "from dicetrip.ui.app import *; app = make_application();"
            "MainWindow(Home.find()).commands.show_start()",
            ("dicetrip.net", "dicetrip.ui.hosting"),
        ),
    ],
)
def test_what_is_not_imported(program, unwanted):
    listing = f"{program}; import sys; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", listing], capture_output=True, check=True)
    assert not set(done.stdout.decode().split()) & set(unwanted)
