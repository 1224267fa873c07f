import threading

import pytest
from panda3d import core

from funfair.art.shapes import box
from funfair.view.streaming import Streamer, tiles_round


def test_pieces_are_made_off_the_main_thread_and_swapped_all_at_once():
    layer, threads = core.NodePath("layer"), {}

    def make(key):
        threads[key] = threading.current_thread()
        return [box(1, 1, 1) if key else None]

    streamer = Streamer([layer], make)
    streamer.want([0, 1, 2], now=True)
    assert layer.get_num_children() == 2
    streamer.want([2, 3, 4, 5])
    while not streamer.settled:
        assert streamer.shown == {0, 1, 2} and layer.get_num_children() == 2
        streamer.update()
    assert streamer.shown == {2, 3, 4, 5} and layer.get_num_children() == 4
    assert {key for key, thread in threads.items() if thread is threading.main_thread()} == {0, 1, 2}
    streamer.close()


def test_a_change_of_mind_leaves_nothing_behind():
    layer = core.NodePath("layer")
    streamer = Streamer([layer], lambda key: [box(1, 1, 1)])
    streamer.want([1, 2, 3])
    streamer.update()
    streamer.want([7], now=True)
    assert streamer.shown == {7} and layer.get_num_children() == 1
    streamer.close()


@pytest.mark.parametrize(("x", "y"), [(0, 0), (-5000.5, 777), (49_000, -31_000)])
def test_tiles_cover_the_ground_once_and_are_smallest_underfoot(x, y):
    tiles = tiles_round(x, y, 64, 2048, lambda size: 0.5 * size)
    assert sum(size**2 for *_, size in tiles) == (3 * 2048) ** 2 and len(set(tiles)) == len(tiles) < 120
    assert [size for west, south, size in tiles if 0 <= x - west < size and 0 <= y - south < size] == [64]
