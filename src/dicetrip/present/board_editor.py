"""The logic of previewing and changing one of the user's own boards."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from dicetrip.boards.areas import CODE, LONGEST_NAME
from dicetrip.boards.files import BadBoard, remade, with_area_replaced
from dicetrip.boards.geometry import geometry_of
from dicetrip.match.names import name_key
from dicetrip.present.america.scene import StateRow
from dicetrip.rules.boards import REGIONS, SIZES, Area, Board
from dicetrip.storage.boards import OwnBoards
from dicetrip.storage.files import cause_of
from dicetrip.words import listed, sentences, tr, trn
from dicetrip.words.areas import PLURALS, tr_area, trn_area

_EVEN_ENOUGH = 2


class RegionChoice(NamedTuple):
    color: str
    size: int
    spoken: str


class EditorScene(NamedTuple):
    board: Board
    summary: str
    words: tuple[str, ...]
    """What its areas may be called, in the order of `PLURALS`."""
    rows: tuple[StateRow, ...]
    left_out: tuple[Area, ...]
    regions: tuple[RegionChoice, ...]
    area: Area | None
    """The one that is being changed."""
    neighbors: str
    changing_borders: bool
    advice: str
    news: str
    """What the last step did, or why it was refused."""
    refused: bool
    can_undo: bool
    can_redo: bool
    stored: bool


class _Step(NamedTuple):
    board: Board
    chosen: str


class BoardEditor:
    """Every change is stored at once. A new board is stored when it is first changed or kept."""

    def __init__(self, board: Board, boards: OwnBoards) -> None:
        self.board, self._boards = board, boards
        self._stored = board if boards.key_of(board) else None
        self._chosen, self._changing_borders = "", False
        self._undo: list[_Step] = []
        self._redo: list[_Step] = []
        self._news, self._refused = "", False

    @property
    def scene(self) -> EditorScene:
        board = self.board
        areas = trn_area(board.word, "{count} area", "{count} areas", len(board.areas))
        return EditorScene(
            board=board,
            summary=trn(
                "{board}, {count} round", "{board}, {count} rounds", board.rounds, board=areas
            ),
            words=tuple(tr_area(word, "A map of areas") for word in PLURALS),
            rows=tuple(map(self._row, board.areas)),
            left_out=tuple(self._left_out.values()),
            regions=tuple(map(self._region_choice, REGIONS)),
            area=self._area if self._chosen else None,
            neighbors=self._neighbors(self._chosen) if self._chosen else "",
            changing_borders=self._changing_borders,
            advice=self._advice,
            news=self._news,
            refused=self._refused,
            can_undo=bool(self._undo),
            can_redo=bool(self._redo),
            stored=self._stored is not None,
        )

    def press_area(self, code: str) -> None:
        """Chooses it, or while borders are being changed, adds or removes the one to it.

        One that was left out comes back.
        """
        if code in self._left_out:
            self._bring_back(code)
        elif not self._changing_borders:
            self._chosen = code
            self._say("")
        elif code == self._chosen:
            self.toggle_border_changing()
        else:
            self._toggle_border(code)

    def step_back(self) -> None:
        """Ends the changing of borders, or else lets go of the chosen area."""
        if not self._changing_borders:
            self._chosen = ""
        self._changing_borders = False
        self._say("")

    def toggle_border_changing(self) -> None:
        self._changing_borders = not self._changing_borders
        self._say("")

    def name_board(self, text: str) -> None:
        name = _one_line(text)
        if name == self.board.name:
            return
        if not name:
            self._refuse(tr("A name can't be empty."))
        elif _is_taken(name, [other for other in self._boards.all() if other != self._stored]):
            self._refuse(tr("You already have a board called {name}.", name=name))
        else:
            self._change(lambda: remade(self.board, name=name), _now_called(self.board.name, name))

    def choose_word(self, number: int) -> None:
        """Takes a place in the scene's `words`."""
        if (word := [*PLURALS][number]) != self.board.word:
            self._change(lambda: remade(self.board, word=word), "")

    def name_area(self, text: str) -> None:
        area, name = self._area, _one_line(text)
        if not name:
            self._refuse(tr("A name can't be empty."))
        elif name != area.name:
            self._change_area(area._replace(name=name), _now_called(area.name, name))

    def code_area(self, text: str) -> None:
        area, code = self._area, text.strip().upper()
        if code == area.code:
            return
        if not CODE.fullmatch(code):
            self._refuse(tr("A code is two or three letters from A to Z."))
        elif code in self.board.codes or code in self._left_out:
            gone = self._left_out.get(code)
            owner = gone.name if gone else self.board.name_of(code)
            self._refuse(tr("{code} is already the code of {name}.", code=code, name=owner))
        else:
            news = tr("{name} now has the code {code}.", name=area.name, code=code)
            self._change_area(area._replace(code=code), news)

    def move_area(self, color: str) -> None:
        area = self._area
        if color != area.region and self._may_leave_region():
            news = tr("{name} has a new color: {color}.", name=area.name, color=tr(color))
            self._change_area(area._replace(region=color), news)

    def leave_out(self) -> None:
        from dicetrip.boards.making.editing import without_area

        board, area = self.board, self._area
        if len(board.areas) == SIZES[0]:
            too_few = tr_area(board.word, "A board needs at least {least} areas.", least=SIZES[0])
            self._refuse(too_few)
        elif self._may_leave_region():
            news = tr(
                "You have left out {name}. The end of the list brings it back.", name=area.name
            )
            self._change(lambda: without_area(board, area.code), news, chosen="")

    def undo(self) -> None:
        self._retrace(self._undo, self._redo, tr("The change is undone."))

    def redo(self) -> None:
        self._retrace(self._redo, self._undo, tr("The change is made again."))

    def keep(self) -> bool:
        """Stores the board as it is now. Returns whether that worked."""
        try:
            self._boards.add(self.board, replacing=self._stored)
        except OSError as error:
            failure = tr("The board can't be saved in {folder}: {cause}.")
            self._refuse(failure.format(folder=self._boards.folder, cause=cause_of(error)))
            return False
        self._stored = self.board
        return True

    def delete(self) -> bool:
        """Returns whether the board has gone."""
        try:
            if self._stored:
                self._boards.delete(self._stored)
        except OSError as error:
            self._refuse(tr("The board can't be deleted: {cause}.", cause=cause_of(error)))
            return False
        self._stored = None
        return True

    @property
    def _area(self) -> Area:
        return self.board.areas[self.board.codes.index(self._chosen)]

    @property
    def _left_out(self) -> dict[str, Area]:
        return {code: gone.area for code, gone in geometry_of(self.board).left_out.items()}

    @property
    def _advice(self) -> str:
        word, sizes = self.board.word, [*map(len, self.board.regions.values())]
        if self._changing_borders:
            return tr_area(word, "Click another area to add a border with it, or to remove one.")
        if not self._chosen:
            return tr_area(
                word,
                "You can play it as it is. Or click any area to change its name, its region or "
                "its borders, or to leave it out.",
            )
        if max(sizes) - min(sizes) > _EVEN_ENOUGH:
            return tr("The game is best when the regions are about the same size.")
        return ""

    def _row(self, area: Area) -> StateRow:
        color = tr(area.region)
        parts = [f"{area.name}, {area.code}, {color}."]
        if not self._changing_borders or area.code == self._chosen:
            parts.append(self._neighbors(area.code))
        elif area.code in self.board.neighbours[self._chosen]:
            parts.append(tr("Enter removes the border with {name}.", name=self._area.name))
        else:
            parts.append(tr("Enter adds a border with {name}.", name=self._area.name))
        return StateRow(area.code, area.name, None, None, None, color, sentences(*parts))

    def _neighbors(self, code: str) -> str:
        names = sorted(map(self.board.name_of, self.board.neighbours[code]), key=name_key)
        return tr("It borders {names}.", names=listed(names)) if names else tr("It has no borders.")

    def _region_choice(self, color: str) -> RegionChoice:
        size = len(self.board.regions[color])
        areas = trn_area(self.board.word, "{count} area", "{count} areas", size)
        return RegionChoice(color, size, f"{tr(color)}, {areas}")

    def _may_leave_region(self) -> bool:
        alone = len(self.board.regions[self._area.region]) == 1
        if alone:
            self._refuse(tr("Its region would be empty. Give another one this color first."))
        return not alone

    def _bring_back(self, code: str) -> None:
        from dicetrip.boards.making.editing import with_area_back

        news = tr("{name} is back on the board.", name=self._left_out[code].name)
        self._change(lambda: with_area_back(self.board, code), news, chosen=code)

    def _toggle_border(self, other: str) -> None:
        from dicetrip.boards.making.editing import with_border, without_border

        board, one = self.board, self._chosen
        if other in board.neighbours[one]:
            change, news = without_border, tr("{one} and {other} are no longer neighbors.")
        else:
            change, news = with_border, tr("{one} and {other} are now neighbors.")
        news = news.format(one=board.name_of(one), other=board.name_of(other))
        self._change(lambda: change(board, one, other), news)

    def _change_area(self, area: Area, news: str) -> None:
        self._change(lambda: with_area_replaced(self.board, self._chosen, area), news, area.code)

    def _change(self, make: Callable[[], Board], news: str, chosen: str | None = None) -> None:
        try:
            board = make()
        except BadBoard as refusal:
            self._refuse(str(refusal))
            return
        self._undo.append(_Step(self.board, self._chosen))
        self._redo.clear()
        self._go_to(_Step(board, self._chosen if chosen is None else chosen), news)

    def _retrace(self, source: list[_Step], target: list[_Step], news: str) -> None:
        if source:
            target.append(_Step(self.board, self._chosen))
            self._go_to(source.pop(), news)

    def _go_to(self, step: _Step, news: str) -> None:
        self._changing_borders &= step.chosen == self._chosen
        self.board, self._chosen = step
        self._say(news)
        self.keep()

    def _say(self, news: str) -> None:
        self._news, self._refused = news, False

    def _refuse(self, reason: str) -> None:
        self._news, self._refused = reason, True


def named_apart(board: Board, boards: OwnBoards) -> Board:
    """A new board gets a number if a different one of the user's has its name."""
    stored, stem, numbers = boards.all(), board.name[: LONGEST_NAME - 4], count(2)
    while board not in stored and _is_taken(board.name, stored):
        board = remade(board, name=f"{stem} {next(numbers)}")
    return board


def _is_taken(name: str, boards: list[Board]) -> bool:
    return any(name_key(name) == name_key(board.name) for board in boards)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _now_called(old: str, new: str) -> str:
    return tr("{old} is now called {new}.", old=old, new=new)
