"""The review: a game played back step by step, with the coach's verdicts once it is over."""
