"""One round of Dodge Dice: rolling, the Action die, skipping and ignoring."""

from dicetrip.match.record import Player, Record
from dicetrip.present.lesson import LEARNER, LessonTable, Step
from dicetrip.rules.dodge import DODGE_DICE
from dicetrip.rules.dodge.events import Ignore, Keep, Skip
from dicetrip.rules.game import Throw
from dicetrip.ui.games.dodge.page import DodgePage
from dicetrip.ui.learn.guide.lesson import Instruction, Lesson
from dicetrip.words import tr

# A green round: five match; two, with Chip; none, with Give; the last, with Triple; then Stop.
_SEED = 3946878
_COACH = 1


def make_lesson() -> Lesson:
    players = (Player(tr("Rookie")), Player(tr("Coach"), "easy"))
    ending = tr(
        "You dodged that round, but it took all your chips, and only a rolled Chip brings one "
        "back.\n\nRounds go on until someone has 100 points. Then the lowest score wins."
    )
    return Lesson(Record(DODGE_DICE, players, seed=_SEED), _steps(), ending, _instruction, _set_up)


def _steps() -> tuple[Step, ...]:
    return (
        Step(
            tr("Points are bad"),
            tr(
                "You are Rookie, playing against Coach. Each round, the dice go back and forth "
                "until one of you is hit with a penalty. The lowest score wins."
            ),
            Throw(LEARNER),
        ),
        Step(
            tr("The penalty"),
            tr(
                "The Penalty die, on the left, makes this a green round, worth 20 points. Green "
                "dice are set aside, and you rolled five.\n\nWhoever rolls the last one takes "
                "the points. This roll is safe, so keep it."
            ),
            Keep(LEARNER),
        ),
        Step(
            tr("Pass them on"),
            tr("Three dice are left, and it's Coach's turn. The fewer dice, the riskier the roll."),
            Throw(_COACH),
        ),
        Step(
            tr("The Action die"),
            tr(
                "Coach matched two more. The Action die, on the right, joins every roll. This "
                "time it shows Chip, so Coach earns a chip."
            ),
            Keep(_COACH),
        ),
        Step(
            tr("Skip a turn"),
            tr(
                "Only one die is left, and if it comes up green, the round is over. For one "
                "chip, you can pass it to Coach without rolling."
            ),
            Skip(LEARNER),
            reply=Throw(_COACH),
        ),
        Step(
            tr("A near miss"),
            tr(
                "Coach rolled blue, and is safe. With a green, Give would have handed the points "
                "to you!\n\nGive, Double, Triple and Subtract count only when the last die "
                "matches."
            ),
            Keep(_COACH),
        ),
        Step(
            tr("Take a chance"),
            tr(
                "You have two chips left. You could skip again, but two chips can also undo a "
                "bad roll. Hold on to them, and be brave."
            ),
            Throw(LEARNER),
        ),
        Step(
            tr("Ignore a roll"),
            tr(
                "Ouch: green, with Triple. That would be 60 points! For two chips, you can "
                "pretend that this roll never happened."
            ),
            Ignore(LEARNER),
            reply=Throw(_COACH),
        ),
        Step(
            tr("Stop!"),
            tr(
                "Coach missed the green, but Stop ends the round whatever the other dice show. "
                "Coach will save those chips, and take the 20 points."
            ),
            Keep(_COACH),
        ),
    )


def _instruction(page: DodgePage, step: Step) -> Instruction:
    match step.move:
        case Skip():
            return Instruction(tr("Press Skip."), "S", page.skip_button)
        case Ignore():
            return Instruction(tr("Press Ignore."), "I", page.ignore_button)
    return Instruction(
        tr("Press {button}.", button=page.main_button.caption), tr("Space"), page.main_button
    )


def _set_up(page: DodgePage, table: LessonTable) -> None:
    # The card needs the room, and one round's scores are on the seats.
    page.drop_side()
