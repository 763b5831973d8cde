"""What a peer may do, and how long things take. docs/network.md states the same figures."""

from collections import deque

GUEST_MESSAGE_BYTES = 4 * 1024
HOST_MESSAGE_BYTES = 4 * 1024 * 1024
UNSENT_BYTES = 8 * 1024 * 1024
MESSAGES_AT_ONCE = 200
MESSAGES_A_SECOND = 50
CONNECTIONS = 32
UNSEATED_PER_ADDRESS = 8
WAITING = 8
WRONG_CODES_PER_ADDRESS = 5
WRONG_CODES = 30
REQUEST_BYTES = 8 * 1024
# A browser loads a page over six connections, and opens spare ones. A router may give every
# phone the same address.
BROWSER_CONNECTIONS_PER_ADDRESS = 96
BROWSER_CONNECTIONS = 192
UNSEATED_TABS_PER_ADDRESS = 16
TABS_PER_SEAT = 3

# In seconds.
TIME_TO_ASK = 5.0
IDLE = 15.0
LAST_WORDS = 1.0
MISSED_AFTER = 4.0
CLAIM_LAPSES = 120.0
WRONG_CODES_COUNT_FOR = 60.0
TIME_TO_JOIN = 5.0
PING_EVERY = 2.0
SILENCE = 7.0
CALL_AGAIN_AFTER = 1.0
COMPUTER_WAITS = 10.0
PHONE_WAITS = 600.0
TICK = 0.25


class Allowance:
    """How many more messages a peer may send just now."""

    def __init__(self, now: float) -> None:
        self._left: float = MESSAGES_AT_ONCE
        self._since = now

    def spend(self, now: float) -> bool:
        earned = (now - self._since) * MESSAGES_A_SECOND
        self._left, self._since = min(self._left + earned, MESSAGES_AT_ONCE) - 1, now
        return self._left >= 0


class WrongCodes:
    """The latest wrong guesses at a code or a token."""

    def __init__(self) -> None:
        self._guesses: deque[tuple[float, str]] = deque(maxlen=WRONG_CODES)

    def add(self, address: str, now: float) -> None:
        self._guesses.append((now, address))

    def lock_out(self, address: str, now: float) -> bool:
        recent = [where for when, where in self._guesses if now - when < WRONG_CODES_COUNT_FOR]
        return len(recent) >= WRONG_CODES or recent.count(address) >= WRONG_CODES_PER_ADDRESS
