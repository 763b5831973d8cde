"""Measures each tip of Help's strategy page: a player follows them all, or all but that one.

python -m tools.strategy GAME [--games N] [--seed S] [--write]
"""

import argparse
from random import Random
from statistics import mean, stdev

from dicetrip.bots import brain_for
from tools.strategy import america, dodge, page

_GAMES = {"rolling-america": america, "dodge-dice": dodge}


def _interval(values: list[float]) -> str:
    return f"{mean(values):6.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=_GAMES)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--write", action="store_true", help="rewrite the page's table of ideas")
    arguments = parser.parse_args()
    game, random = _GAMES[arguments.game], Random(arguments.seed)
    deals = [random.randrange(1, 10**9) for _ in range(arguments.games)]

    def results(tips: frozenset[str]) -> list[float]:
        return [game.result(deal, tips) for deal in deals]

    every = frozenset(game.TIPS)
    full = results(every)
    print(f"{_interval(full)} {game.UNIT} with every tip")
    print(f"{_interval(results(frozenset()))} {game.UNIT} with none")
    worth = {}
    for tip, instead in game.TIPS.items():
        changes = [a - b for a, b in zip(results(every - {tip}), full, strict=True)]
        print(f"{_interval(changes)} without {tip}: {instead}")
        worth[tip] = abs(mean(changes))
    if arguments.write:
        page.write(brain_for(arguments.game).ideas, worth)


if __name__ == "__main__":
    main()
