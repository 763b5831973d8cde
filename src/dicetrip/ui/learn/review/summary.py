"""The result, split into luck and skill."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from dicetrip.bots.brain import Review
from dicetrip.drawing.shapes import LEFT, RIGHT, paint_text, pen
from dicetrip.present.wording import Measure
from dicetrip.ui.kit.canvas import Canvas
from dicetrip.ui.kit.labels import Label
from dicetrip.ui.kit.layouts import Panel, column
from dicetrip.ui.kit.look import look
from dicetrip.ui.learn.figures import LuckAndSkill, figure, gain, luck_and_skill
from dicetrip.ui.table.game_ui import GameUi
from dicetrip.words import sentences, tr


class SummaryRow(Canvas):
    """One line of the sum of luck and skill: a title, and its figure."""

    def __init__(self, title: str, *, total: bool = False) -> None:
        super().__init__(0, 30 if total else 23)
        self._title, self._total = title, total
        self.figure = ""
        self._gain = 0

    def show_figure(self, figure: str, gain: int = 0) -> None:
        self.figure, self._gain = figure, gain
        self.setAccessibleName(tr("{title}: {value}", title=self._title, value=figure))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        theme = look.theme
        if self._total:
            painter.setPen(pen(theme.outline, 1.5))
            painter.drawLine(QLineF(0, 3, rect.width(), 3))
            rect = rect.adjusted(0, 6, 0, 0)
        paint_text(painter, rect, self._label(), 15, theme.text, LEFT, bold=self._total)
        ink = theme.danger if self._gain < 0 else theme.text
        paint_text(painter, rect, self.figure, 16, ink, RIGHT, bold=True)

    def _label(self) -> str:
        # More Xs is worse but more chance is better, so a sign alone could be read either way.
        if self._gain > 0:
            return tr("{title} (helped)", title=self._title)
        return tr("{title} (lost)", title=self._title) if self._gain else self._title


class SummaryCard(Panel):
    def __init__(self, ui: GameUi) -> None:
        super().__init__(role="card")
        self._ui = ui
        self.start, self.luck = SummaryRow(tr("Expected with best play")), SummaryRow(tr("Luck"))
        self.skill, self.result = SummaryRow(tr("Skill")), SummaryRow(tr("Result"), total=True)
        self.words = Label(role="quiet", wrap=True)
        self.expert = Label(role="strong", wrap=True)
        terms = column(self.start, self.luck, self.skill, self.result, gap=0)
        heading = Label(tr("Luck and skill"), "heading")
        self.setLayout(column(heading, terms, self.words, self.expert, gap=4, margin=12))

    def show_review(self, review: Review) -> None:
        measure = self._ui.words.measure
        parts = luck_and_skill(review, measure)
        self.start.show_figure(figure(parts.start, measure))
        for term, change in ((self.luck, parts.luck), (self.skill, parts.skill)):
            term.show_figure(figure(change, measure, signed=True), gain(change, measure))
        self.result.show_figure(figure(parts.result, measure))
        self.words.setText(_in_words(parts, measure))
        self.expert.setVisible(review.expert_score is not None)
        if review.expert_score is not None:
            score = self._ui.words.score_words(review.expert_score)
            self.expert.setText(tr("Expert, on the same dice: {score}", score=score))


def _in_words(parts: LuckAndSkill, measure: Measure) -> str:
    luck, skill = gain(parts.luck, measure), gain(parts.skill, measure)
    of_luck = measure.luck[1 + (luck > 0) - (luck < 0)]
    amount = figure(abs(skill), measure)
    if skill > 0:
        of_skill = tr("The player's moves gained {figure} on the Expert's.", figure=amount)
    elif skill:
        of_skill = tr("The player's moves cost {figure}.", figure=amount)
    else:
        of_skill = tr("The player's moves cost nothing.")
    return sentences(of_luck.format(figure=figure(abs(luck), measure)), of_skill)
