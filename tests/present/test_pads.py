"""The score pads' logic, without a window."""

from dicetrip.match.score_pad import ScorePad
from dicetrip.present.america.pad import FINISH, AmericaPadPresenter
from dicetrip.present.dodge.pad import DodgePadPresenter
from dicetrip.present.pad import UNDO
from dicetrip.present.scene import Cue, Intent
from tests.games import america_on_paper, dodge_on_paper


def test_a_correction_that_leaves_a_tie_open_is_not_written():
    presenter = AmericaPadPresenter(pad := ScorePad(america_on_paper(2, (7, 9))))
    presenter.intend(UNDO)
    presenter.intend(Intent(presenter.scene().form.lines[0].xs.key, "9"))
    assert presenter.intend(FINISH) is None and pad.view.state.scores == (7, 9)
    for powers in "42":
        presenter.intend(Intent(presenter.scene().form.first_empty.key, powers))
    assert presenter.intend(FINISH) is Cue.WIN
    assert presenter.scene().prompt.heading == "Bo wins!"


def test_a_second_press_on_an_amount_adds_no_round():
    presenter = DodgePadPresenter(pad := ScorePad(dodge_on_paper(2, "0 red")))
    form = presenter.scene().form
    presenter.intend(form.takers[1].intent)
    assert [presenter.intend(form.amounts[0][0].offer.intent) for _ in "12"] == [Cue.PENCIL, None]
    assert pad.view.state.scores == (40, 10)
