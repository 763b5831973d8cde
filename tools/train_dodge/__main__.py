"""Regenerates and measures Dodge Dice's Expert: `python -m tools.train_dodge STEP...`."""

import os
from argparse import ArgumentParser

# More threads would change the order of sums, and so the result. It must precede NumPy's import.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from tools.train_dodge import learn, solve, thresholds

_STEPS = {
    "solve": "solve the two-player game, write its table, and audit it",
    "learn": "train and write the networks",
    "tune": "tune the threshold rules that the Expert must beat",
    "measure": "play the shipped Expert against them",
    "calibrate": "compare its winning chances with results, under every house rule",
}


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.train_dodge")
    summary = "; ".join(f"{step}: {what}" for step, what in _STEPS.items())
    parser.add_argument("steps", nargs="+", choices=_STEPS, help=summary)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=6000, help="for each table size in measure")
    args = parser.parse_args()
    if "solve" in args.steps:
        exact = solve.solve()
        solve.pack(exact)
        solve.audit(exact)
    if "learn" in args.steps:
        for kind in learn.LESSONS:
            learn.train(kind, args.seed)
    if "tune" in args.steps:
        thresholds.tune(args.seed)
    if "measure" in args.steps:
        thresholds.measure(args.games, args.seed)
    if "calibrate" in args.steps:
        thresholds.calibrate(50 * args.games, args.seed)


if __name__ == "__main__":
    main()
