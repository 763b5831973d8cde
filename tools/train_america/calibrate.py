"""Measures the review's mean luck and skill for a level of bot. Luck should be zero."""

import argparse
from statistics import mean, stdev

from dicetrip.bots.america import BRAIN
from dicetrip.bots.simulation import Simulation
from dicetrip.match.record import LEVELS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    simulation = Simulation("rolling-america", (arguments.level,), arguments.games, arguments.seed)
    reviews = [
        BRAIN.review(record.state_after(0), record.events, 0, lambda done, steps: None)
        for record in map(simulation.play, range(arguments.games))
    ]
    for part in ("luck", "skill"):
        values = [getattr(review, part) for review in reviews]
        print(f"{part}: {mean(values):+.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f} Xs")


if __name__ == "__main__":
    main()
