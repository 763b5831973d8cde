"""Plain players: in any browser, and at the host's window."""

import time
from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol

from tools.phones.browser import Phone
from tools.phones.host import Computer

_STUCK_AFTER_SECONDS = 20


class Player(Protocol):
    def step(self, rng: Random) -> bool: ...

    def text(self) -> str: ...


class PersonAtHost:
    def __init__(self, host: Computer) -> None:
        self._host = host

    def step(self, rng: Random) -> bool:
        return bool(self._host.ask("click_a_move"))

    def text(self) -> str:
        return str(self._host.ask("says"))


def play(phones: Sequence[Player], until: Callable[[], object], seed: int = 0) -> None:
    """A game that stands still fails, and says what each page shows."""
    rng, shown, looked = Random(seed), [phone.text() for phone in phones], time.monotonic()
    while not until():
        if not any([phone.step(rng) for phone in phones]):  # noqa: C419 (each gets its turn)
            time.sleep(0.02)
        if time.monotonic() - looked > _STUCK_AFTER_SECONDS:
            before, shown, looked = shown, [phone.text() for phone in phones], time.monotonic()
            assert shown != before, "\n\n".join(["The game is stuck. The pages show:", *shown])


def switch_tutor(phone: Phone) -> None:
    for button in (".options, .menu-button", '[data-aid="tutor"]', ".close-button"):
        phone.tap(button)


def waste_guards(phone: Phone) -> None:
    """Guards both dice of the first roll of deal 3, which the tutor warns of."""
    phone.press("roll")
    for code in ("TX", "MI"):
        phone.press("power guard")
        phone.page.locator(f"#state-{code}").dispatch_event("click")
        phone.catch_up()
