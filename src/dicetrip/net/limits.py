"""What a browser may do, and how long things take. docs/network.md states the same figures."""

from collections import deque

HEAD_BYTES = 8 * 1024
BODY_BYTES = 4 * 1024
UNSENT_BYTES = 8 * 1024 * 1024
REQUESTS_AT_ONCE = 200
REQUESTS_A_SECOND = 50
# A page loads over six connections, and then uses two. A router may give a whole class the same
# address, and a pupil may scan twice.
CONNECTIONS = 384
CONNECTIONS_PER_ADDRESS = 256
UNSEATED = 128
UNSEATED_PER_ADDRESS = 72
TABS = 3
# There are 887 million codes. A browser's own limit keeps it from using up the room's.
WRONG_CODES = 120
WRONG_CODES_PER_ADDRESS = 60
WRONG_CODES_PER_BROWSER = 5

# In seconds.
WRONG_CODES_COUNT_FOR = 60.0
TIME_TO_ASK = 5.0
# iOS counts on a connection for 30 seconds, and doesn't repeat a POST that finds it closed.
IDLE = 60.0
LINGER = 1.0
POLL_HELD = 1.5
SILENCE = 7.0
MISSED_AFTER = 4.0
CLAIM_LAPSES = 120.0
TICK = 0.25


class RateLimit:
    """Allows a burst of requests, and after it a steady rate."""

    def __init__(self, now: float) -> None:
        self._left: float = REQUESTS_AT_ONCE
        self._since = now

    def allows(self, now: float) -> bool:
        """Counts one more request."""
        earned = (now - self._since) * REQUESTS_A_SECOND
        self._left, self._since = min(self._left + earned, REQUESTS_AT_ONCE) - 1, now
        return self._left >= 0


class WrongCodes:
    """Counts the latest wrong guesses at the table's code, and says who is locked out."""

    def __init__(self) -> None:
        self._guesses: deque[tuple[float, str, str]] = deque(maxlen=WRONG_CODES)

    def add(self, address: str, token: str, now: float) -> None:
        self._guesses.append((now, address, token))

    def lock_out(self, address: str, token: str, now: float) -> bool:
        recent = [who for when, *who in self._guesses if now - when < WRONG_CODES_COUNT_FOR]
        return (
            len(recent) >= WRONG_CODES
            or sum(where == address for where, _ in recent) >= WRONG_CODES_PER_ADDRESS
            or recent.count([address, token]) >= WRONG_CODES_PER_BROWSER
        )
