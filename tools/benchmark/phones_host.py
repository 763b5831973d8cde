"""The host's window in the phones' measure: full size, with default settings, and a timed mouse."""

from random import Random

from dicetrip.storage.home import Home
from dicetrip.ui.games.america.page import AmericaPage
from tools.benchmark.display import HEIGHT, WIDTH
from tools.benchmark.play import Mouse
from tools.phones.host import Window, serve


class TimedWindow(Window):
    def __init__(self) -> None:
        super().__init__((WIDTH, HEIGHT), hurried=False)
        self._mouse, self._whim = Mouse(self.window, Home.find().data / "plain copy"), Random(1)

    def play_for_all_but(self, name: str) -> bool:
        """Whether any of them had a move."""
        before = self.table.view(None).to_act
        while others := [
            n for n in self.table.view(None).to_act if self.table.seats[n].name != name
        ]:
            self.play_for(others[0])
        return self.table.view(None).to_act != before

    def click_something(self) -> None:
        page = self.window.page
        assert isinstance(page, AmericaPage)
        self._mouse.click_something(page, self._whim)

    def take_clicks(self) -> list[float]:
        clicks = self._mouse.all_clicks
        self._mouse.clicks.clear()
        return clicks


if __name__ == "__main__":
    serve(TimedWindow)
