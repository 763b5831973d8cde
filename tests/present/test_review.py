"""The review's logic, without a window."""

from dicetrip.bots.brain import Advice, Decision, Idea, Reason, Review
from dicetrip.bots.takeaways import takeaways
from dicetrip.match.record import Aid
from dicetrip.match.view import View
from dicetrip.present.review.presenter import NEXT, PLAY, ReviewPresenter
from dicetrip.present.scene import Intent
from dicetrip.rules.dodge.events import Keep, Skip
from dicetrip.words import Phrase
from tests.games import random_game

EDGES, POWERS, ROOM = (Idea(name, Phrase(name), Phrase(name)) for name in "epr")


def reviewing(events=None):
    return ReviewPresenter(View.of_record(random_game("dodge-dice", 2, 3, events)), 0)


def studied(review):
    review.add_study(review.studying()(lambda *_: None))
    return review.scene(detailed=False)


def missed(idea, cost):
    best = Advice((Skip(0),), 0, Reason(idea=idea), instead_of=(Keep(0),))
    return Decision(0, Advice((Keep(0),), cost), best, cost)


def followed(idea):
    played = Advice((Skip(0),), 0, Reason(idea=idea), instead_of=(Keep(0),))
    return Decision(0, played, played, 0)


def ideas_from(*decisions, untried=None):
    found = takeaways(Review(0, 0, 0, 0, (), decisions, None, untried=untried))
    return [tally and tally.idea for tally in found]


def test_playing_stops_at_the_end_and_then_begins_at_the_start():
    review = reviewing()
    last, seen = review.scene(detailed=False).last_number, []
    review.intend(Intent("step", str(last - 2)))
    for intent in (PLAY, NEXT, NEXT, PLAY):
        review.intend(intent)
        scene = review.scene(detailed=False)
        seen.append((scene.number, scene.play.caption))
    assert seen == [(last - 1, "Pause"), (last, "Play"), (last, "Play"), (0, "Pause")]


def test_the_verdicts_open_the_lesson_unless_the_reader_has_begun_to_step():
    scene = studied(reviewing())
    assert scene.number == scene.findings.takeaways[0].step and scene.comparison.advised
    review = reviewing()
    review.intend(Intent("step", str(scene.number + 1)))
    assert studied(review).number == scene.number + 1


def test_an_unfinished_game_is_never_judged():
    assert reviewing().unstudied == 0 and reviewing(events=5).unstudied is None


def test_the_idea_to_learn_cost_most_in_all_and_is_not_also_praised():
    slips = (missed(ROOM, 1), missed(EDGES, 0.6), missed(EDGES, 0.6), missed(None, 5))
    kept = (*[followed(EDGES)] * 9, followed(ROOM), followed(POWERS))
    assert ideas_from(*slips, *kept) == [EDGES, POWERS]
    assert ideas_from(*kept) == [None, EDGES] and ideas_from() == [None, None]


def test_an_idea_that_was_never_tried_comes_first():
    assert ideas_from(missed(ROOM, 3), untried=POWERS) == [POWERS, None]


def test_an_idea_that_was_missed_as_often_as_followed_is_not_praised():
    assert ideas_from(missed(EDGES, 5), missed(ROOM, 1), followed(ROOM)) == [EDGES, None]


def test_a_review_owns_that_a_stand_in_made_some_of_the_moves():
    record = random_game("dodge-dice", 2, 3).aided(Aid.STAND_IN, 0)
    shared, own = (studied(ReviewPresenter(View.of_record(record), seat)) for seat in (0, 1))
    assert shared.findings.takeaways[-1][1:] == ("A bot made some of your moves.", None)
    assert not own.findings.takeaways[-1].words
