"""Kills the table 200 times in mid-play, and fails if an acknowledged step is ever lost."""

import tempfile
from random import Random

from tests.served import survive_kills

KILLS_A_GAME = 100


def main() -> None:
    for game in ("lego_world", "jefferson"):
        with tempfile.TemporaryDirectory() as folder:
            steps = survive_kills(folder, game, KILLS_A_GAME, Random(9))
        print(f"{game}: {KILLS_A_GAME} kills in {steps:,} steps, and none was lost.")


if __name__ == "__main__":
    main()
