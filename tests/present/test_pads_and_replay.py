"""The score pads' and the replay's logic, without a window."""

from dicetrip.match.score_pad import ScorePad
from dicetrip.match.view import View
from dicetrip.present.america.pad import FINISH, AmericaPadPresenter
from dicetrip.present.dodge.pad import DodgePadPresenter
from dicetrip.present.pad import UNDO
from dicetrip.present.replay import NEXT, PLAY, ReplayPresenter
from dicetrip.present.scene import Cue, Intent
from dicetrip.present.study import Evaluation
from tests.games import america_on_paper, dodge_on_paper, random_game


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


def test_a_replay_stops_at_its_end_and_then_plays_from_the_start():
    replay = ReplayPresenter(View.of_record(random_game("dodge-dice", 2, 3)), 0)
    replay.intend(Intent("step", str(replay.last_step - 2)))
    seen = []
    for intent in (PLAY, NEXT, NEXT, PLAY):
        replay.intend(intent)
        seen.append((replay.scene().step, replay.scene().play.caption))
    last = replay.last_step
    assert seen == [(last - 1, "Pause"), (last, "Play"), (last, "Play"), (0, "Pause")]


def test_the_shown_step_is_evaluated_first_and_an_unfinished_game_never():
    replay = ReplayPresenter(View.of_record(random_game("dodge-dice", 2, 3)), 0)
    replay.intend(Intent("step", "4"))
    asked = []
    while fork := replay.to_evaluate():
        asked.append(fork.at)
        replay.add_evaluation(fork, Evaluation(0.5, {}))
    assert asked == [4, 5, 3, 6]
    unfinished = random_game("dodge-dice", 2, 3, events=5)
    assert ReplayPresenter(View.of_record(unfinished), 0).to_evaluate() is None
