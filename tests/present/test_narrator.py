import pytest

from dicetrip.present.america.narrator import next_target
from dicetrip.present.narrator import Topic, narrator_for
from dicetrip.present.presenter import NOTHING
from tests.games import random_game
from tests.present.screen import Screen
from tests.ui.positions import (
    AMERICA,
    DODGE,
    OPENING,
    america,
    dodge,
    first_position,
    is_full,
    lost_round,
    opening,
    write,
)


class Ear(Screen):
    def __init__(self, record):
        super().__init__(record)
        self.narrator = narrator_for(record.game.id)
        self.heard = [self.narrator.follow(self.presenter.scene, NOTHING)]

    def show(self, scene, effects):
        self.heard.append(self.narrator.follow(scene, effects))

    def recall(self, topic, cursor=""):
        return self.narrator.recall(self.presenter.scene, topic, cursor)


def test_the_map_is_explained_once_when_there_is_a_die_to_play():
    ear = Ear(america())
    ear.intend("roll")
    for _ in range(2):
        ear.intend("state", min(ear.scene["board"]["targets"]))
    ear.intend("confirm")
    assert ["Page Down" in words for words in ear.heard] == [False, True, False, False, False]


def test_each_die_that_must_be_passed_names_the_key():
    ear = Ear(first_position(lambda sheet, *dice: all(is_full(sheet, die) for die in dice)))
    ear.intend("die", ear.scene["board"]["picks"][1]["intent"]["what"])
    assert ["Press 6 to pass." in words for words in ear.heard] == [True, True]


def test_a_refusal_is_said_each_time():
    ear = Ear(america(OPENING, write("blue", "IN")))
    ear.intend("state", "OH")
    ear.intend("state", "OH")
    assert ear.heard[1:] == ["Ohio's 6 is too far from Indiana's 3."] * 2


def test_neighbors_come_with_their_numbers():
    ear = Ear(america(OPENING, write("blue", "IN"), write("wild", "KY", guarded=("KY",))))
    assert ear.recall(Topic.NEIGHBORS, "OH") == (
        "Ohio has 5 neighbors. Indiana, 3. Kentucky, 6, guarded. "
        "Blank: Michigan, Pennsylvania, and West Virginia."
    )
    assert ear.recall(Topic.NEIGHBORS, "HI") == "Hawaii has no neighbors."


def test_pencil_checking_gives_nothing_away():
    ear = Ear(america(OPENING, write("wild", "IN"), checking="pencil"))
    assert "choose" not in ear.recall(Topic.TURN).lower()
    # Illinois touches the 6, so the blue 3 would be a mistake there.
    assert next_target(ear.presenter.scene.board, "ID", 1) == "IL"


def test_the_dice_of_dodge_dice_are_told_with_everyones_chips():
    assert Ear(dodge(opening(0, "green", 3, "double"))).recall(Topic.TABLE) == (
        "Round 1. Penalty die: green, 20 points. Action die: Double. Twice the penalty, if the "
        "last die matches. In play: 5. Set aside: 3. Ada has 3 chips. Bo has 3 chips. "
        "12 chips in the center."
    )


def test_a_rounds_end_brings_the_scores_and_a_gift_its_keys():
    assert "Scores. Ada, 10 points" in Ear(dodge(*lost_round(0, "blue"))).heard[0]
    heard = Ear(dodge(opening(0, "red", 8, "give"), players=3)).heard[0]
    assert "2: Give 40 to Bo. 3: Give 40 to Cy." in heard


@pytest.mark.parametrize("game", [AMERICA, DODGE])
def test_the_end_names_the_winner_and_every_score(game):
    ear = Ear(random_game(game, 3, 5))
    ending = ear.presenter.scene.ending
    for words in (ear.heard[0], ear.recall(Topic.TURN)):
        assert f"{ending.verdict} Final scores." in words
        assert all(player.spoken in words for player in ending.standings)
