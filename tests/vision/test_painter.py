import numpy as np
import pytest

from vision.painter import paint_tray


def test_the_seed_moves_the_pieces_and_nothing_else():
    one, again, other = (paint_tray(["red"], [3], seed) for seed in (1, 1, 2))
    assert one.shape == (960, 1280, 3)
    assert np.array_equal(one, again)
    assert 0 < (one != other).any(axis=2).mean() < 0.03


def test_too_many_pieces_are_refused():
    with pytest.raises(ValueError, match="no room"):
        paint_tray([], [1] * 60, seed=0)
