"""Dodge Dice as real pages tell it, beside the host's display."""

from tools.phones.playing import play


def test_two_phones_take_turns_and_both_see_the_last_move(host, new_phone):
    link, ada, bo = host.ask("host", "dodge-dice", [], True, seed=31483), new_phone(), new_phone()
    ada.join(link, "Ada")
    bo.join(link, "Bo")
    host.click_soon("Start the game")
    ada.press("roll")
    bo.catch_up()
    assert "Ada may keep or ignore it." in bo.text() and bo.text(".primary") == "Waiting for Ada"
    assert "Ada may keep or ignore it." in host.ask("says")
    assert ada.text(".tool") == "Hint"
    assert bo.text(".tool").split() == ["Hint:", "not", "your", "move"]
    ada.press("ignore")
    bo.catch_up()
    assert "Ada paid two chips to ignore the roll." in bo.text() and not bo.has(".refused")

    host.ask("hand_over", "Ada", "easy")
    ada.catch_up()
    assert "A bot plays for Ada." in ada.text() and "to ignore the roll." in ada.text(".prompt")
    ada.press("return 0")
    play([ada, bo], lambda: ada.has(".ending") and bo.has(".ending"))
    last_move = ada.text(".why").partition(".")[0]
    assert last_move.endswith("points") and last_move in bo.text() and last_move in host.ask("says")

    ada.press("again", "not_again")
    bo.press("again")
    assert "Waiting for Ada." in bo.text()
