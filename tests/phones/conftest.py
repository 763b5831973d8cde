import pytest

from tests.needs import need
from tools.phones.browser import Phone, chromium
from tools.phones.host import Computer
from tools.phones.relay import Relay


@pytest.fixture(scope="module")
def browser():
    with chromium(need("chromium")) as browser:
        yield browser


@pytest.fixture
def start_host(home, request):
    """Starts the program in a process of its own, always with the same files."""

    def start_host():
        computer = Computer(home)
        request.addfinalizer(computer.kill)
        return computer

    return start_host


@pytest.fixture
def host(start_host):
    return start_host()


@pytest.fixture
def new_phone(browser):
    phones = []

    def new_phone(*size, device=Phone, **how):
        # Without a graphics card, animations would take most of the time.
        phones.append(device(browser, *size, **{"reduced_motion": "reduce", **how}))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def wifi(request):
    def wifi(link):
        relay = Relay(link)
        request.addfinalizer(relay.close)
        return relay

    return wifi
