"""Starts atheris, alike for every fuzzer.

Arguments go to libFuzzer. An input that fails is saved as `crash-...`; give that file as the
argument to repeat it.
"""

import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path


def fuzz(
    one_input: Callable[[bytes], object],
    find_samples: Callable[[], Sequence[bytes]],
    *packages: str,
) -> None:
    """Atheris sees only those modules of `packages` that are first imported for the samples."""
    import atheris

    with atheris.instrument_imports(include=list(packages)):
        samples = find_samples()
        for sample in samples:
            one_input(sample)

    arguments = sys.argv
    if all(argument.startswith("-") for argument in arguments[1:]):
        corpus = Path(tempfile.mkdtemp(prefix="dicetrip-fuzz-"))
        for number, sample in enumerate(samples):
            (corpus / str(number)).write_bytes(sample)
        arguments = [*arguments, str(corpus)]
    atheris.Setup(arguments, one_input)
    atheris.Fuzz()
