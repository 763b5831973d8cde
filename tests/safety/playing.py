"""Makes a legal move at whatever table is on screen, with one click."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.driver import play_again_button


def play_on(page, whim):
    """Returns whether there was anything to click. No event loop runs, so nothing is saved yet."""
    if not hasattr(page, "revealing"):
        return False
    if page.revealing:
        page.revealing.skip()
    if lit := sorted(getattr(page.scene.board, "targets", ())):
        spot = page.map.spot_of(whim.choice(lit))
        QTest.mouseClick(page.map, Qt.MouseButton.LeftButton, pos=spot)
        return True
    wanted = [page.main_button, *getattr(page, "give_buttons", ())]
    wanted += [getattr(page, name, None) for name in ("pass_button", "cancel_button")]
    if page.results:
        wanted.append(play_again_button(page))
    for button in wanted:
        if button and button.isVisible() and button.isEnabled():
            QTest.mouseClick(button, Qt.MouseButton.LeftButton)
            return True
    return False
