"""A second, naive statement of both games' rules, which shares no code with the engine.

Each referee plays events in the record's notation. `play` returns False, and changes nothing,
for one that is illegal.
"""

import json
from fractions import Fraction
from pathlib import Path

BOARDS = json.loads((Path(__file__).parents[1] / "data" / "boards.json").read_text("utf-8"))
REGIONS = BOARDS["regions"] | {"wild": sorted(BOARDS["names"])}


class AmericaReferee:
    def __init__(self, players, board, checking):
        """`board` is an id, or the JSON of a board's file."""
        if isinstance(board, str):
            self.neighbours, self.regions = BOARDS["neighbours"][board], REGIONS
        else:
            self.regions = {color: [] for color in REGIONS}
            self.neighbours = {area["code"]: [] for area in board["areas"]}
            for area in board["areas"]:
                self.regions[area["region"]].append(area["code"])
                self.regions["wild"].append(area["code"])
            for one, other in board["borders"]:
                self.neighbours[one].append(other)
                self.neighbours[other].append(one)
        self.size = len(self.neighbours)
        self.dice = 6 * int(self.size / Fraction("6.25") + Fraction("0.5"))
        self.most_boxes = int(self.size * Fraction("0.06") + Fraction("0.5"))
        self.pencil = checking == "pencil"
        self.maps = [{} for _ in range(players)]  # A number, "guarded" or "X".
        self.boxes = [[0, 0, 0] for _ in range(players)]
        self.mistakes = [0] * players
        self.waiting = [{} for _ in range(players)]
        self.drawn = []

    @property
    def finished(self):
        return len(self.drawn) == self.dice and not any(self.waiting)

    @property
    def scores(self):
        if not self.finished:
            return [list(marks.values()).count("X") for marks in self.maps]
        return [
            self.size - sum(mark != "X" for mark in marks.values()) + mistakes
            for marks, mistakes in zip(self.maps, self.mistakes, strict=True)
        ]

    @property
    def winners(self):
        keys = [(score, sum(boxes)) for score, boxes in zip(self.scores, self.boxes, strict=True)]
        return [seat for seat, key in enumerate(keys) if key == min(keys) and self.finished]

    def fits(self, seat, state, value):
        around = [self.maps[seat].get(other) for other in self.neighbours[state]]
        return all(abs(mark - value) <= 1 for mark in around if isinstance(mark, int))

    def blanks(self, seat, color):
        return [state for state in self.regions[color] if state not in self.maps[seat]]

    def play(self, event):
        if event["type"] == "roll":
            return self._roll(event["dice"])
        if not self.allows(event):
            return False
        seat = event["player"]
        self.mistakes[seat] += self._mistakes_in(event)
        value = self.waiting[seat].pop(event["die"])
        if event["type"] == "cross":
            self.maps[seat][event["state"]] = "X"
        if event["type"] == "write":
            self.boxes[seat] = self._boxes_after(event)
            for state in event["states"]:
                self.maps[seat][state] = "guarded" if state in event.get("guarded", []) else value
        return True

    def allows(self, move):
        mistakes = self._mistakes_in(move)
        return mistakes == 0 or (mistakes is not None and self.pencil)

    def _roll(self, dice):
        colors = self.drawn[len(self.drawn) // 6 * 6 :] + [die["color"] for die in dice]
        if any(self.waiting) or len(self.drawn) == self.dice or len(dice) != 2:
            return False
        if len(set(colors)) < len(colors) or not all(1 <= die["value"] <= 6 for die in dice):
            return False
        self.drawn += colors[-2:]
        self.waiting = [{die["color"]: die["value"] for die in dice} for _ in self.maps]
        return True

    def _boxes_after(self, write):
        cost = ["as" in write, len(write.get("guarded", [])), len(write["states"]) == 2]
        return [a + b for a, b in zip(self.boxes[write["player"]], cost, strict=True)]

    def _mistakes_in(self, move):
        """None if not even pencil checking accepts it."""
        seat, die = move["player"], move["die"]
        if seat not in range(len(self.maps)) or die not in self.waiting[seat]:
            return None
        value, blanks = self.waiting[seat][die], self.blanks(seat, die)
        if move["type"] != "write":
            fitted = int(any(self.fits(seat, state, value) for state in blanks))
            if move["type"] == "cross":
                return fitted if die != "wild" and move["state"] in blanks else None
            return fitted if die == "wild" or not blanks else None

        states, guarded = move["states"], move.get("guarded", [])
        if "as" in move:
            if "wild" in (die, move["as"]) or move["as"] == die:
                return None
            blanks = self.blanks(seat, move["as"])
        if len(states) not in (1, 2) or max(self._boxes_after(move)) > self.most_boxes:
            return None
        for chosen, among in ((states, blanks), (guarded, states)):
            if len(set(chosen) & set(among)) != len(chosen):
                return None
        return sum(not self.fits(seat, state, value) for state in states if state not in guarded)


class DodgeReferee:
    def __init__(self, players):
        self.scores, self.chips, self.centre = [0] * players, [3] * players, 18 - 3 * players
        self.out, self.winners = set(), []
        self.turn, self.penalty, self.dice, self.roll = 0, None, 8, None
        self.play_off = False

    @property
    def finished(self):
        return bool(self.winners)

    def play(self, event):
        kind, seat = event["type"], event["player"]
        if self.finished or seat != self.turn or bool(self.roll) != (kind in ("keep", "ignore")):
            return False
        if kind == "roll":
            if len(event["dodge"]) != self.dice or ("penalty" in event) == bool(self.penalty):
                return False
            self.roll = event
            return True
        if kind == "keep":
            if not self._keep(seat, event.get("give_to")):
                return False
        else:
            cost = 1 if kind == "skip" else 2
            if self.chips[seat] < cost:
                return False
            self.chips[seat] -= cost
            self.centre += cost
        self.roll = None
        self.turn = (self.turn + 1) % len(self.scores)
        while self.turn in self.out:
            self.turn = (self.turn + 1) % len(self.scores)
        return True

    def _keep(self, seat, give_to):
        penalty, action = self.penalty or self.roll["penalty"], self.roll["action"]
        left = sum(color != penalty for color in self.roll["dodge"])
        still_in = set(range(len(self.scores))) - self.out
        if give_to not in (still_in - {seat} if action == "give" and not left else {None}):
            return False
        if action == "chip" and self.centre:
            self.centre -= 1
            self.chips[seat] += 1
        self.penalty, self.dice = penalty, left
        if left and action != "stop":
            return True

        times = {"stop": 1, "chip": 1, "double": 2, "triple": 3, "subtract": -1, "give": 1}[action]
        points = {"blue": 10, "green": 20, "red": 40}[penalty] * times
        self.scores[seat if give_to is None else give_to] += points
        self.penalty, self.dice = None, 8
        if self.play_off or any(score >= 100 for score in self.scores):
            self.play_off = True
            best = min(self.scores[other] for other in still_in)
            self.out |= {other for other in still_in if self.scores[other] > best}
            if len(still_in - self.out) == 1:
                self.winners = list(still_in - self.out)
        return True
