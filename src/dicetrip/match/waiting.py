"""Guests who wait for a seat. The host may seat them in mid-game, and the next game does."""

from collections.abc import Sequence

from dicetrip.match.seats import Seat


class WaitingList:
    def __init__(self) -> None:
        self.seats: list[Seat] = []
        """The earliest first. Each stays until they are seated, give up, or are turned away."""

    def of(self, token: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.token == token), None)

    def add(self, seat: Seat) -> None:
        if seat not in self.seats:
            self.seats.append(seat)

    def remove(self, *seats: Seat | None) -> None:
        self.seats = [seat for seat in self.seats if seat not in seats]

    def seated_with(self, others: Sequence[Seat], most: int) -> list[Seat]:
        """Returns `others` with the waiting guests who fit: in free seats, and then in bots'."""
        seats = list(others)
        for guest in self.seats:
            if any(seat.has_name(guest.name) for seat in seats):
                continue
            if len(seats) < most:
                seats.append(guest)
            elif bots := [number for number, seat in enumerate(seats) if seat.bot]:
                seats[bots[-1]] = guest
        return seats
