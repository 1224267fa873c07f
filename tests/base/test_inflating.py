import zlib

import pytest

from funfair.base.inflating import inflate


@pytest.mark.parametrize("size", [0, 1, 100_000])
def test_the_limit_is_exact(size):
    assert inflate(zlib.compress(bytes(size)), size) == bytes(size)
    with pytest.raises(ValueError, match="more than the limit"):
        inflate(zlib.compress(bytes(size + 1)), size)


def test_a_stream_that_lacks_only_its_checksum_is_cut_short():
    with pytest.raises(ValueError, match="cut short"):
        inflate(zlib.compress(b"lap")[:-1], 100)


def test_a_raw_stream_builds_on_its_dictionary():
    packer = zlib.compressobj(wbits=-15, zdict=b"the last lap")
    assert inflate(packer.compress(b"the last lap!") + packer.flush(), 100, b"the last lap") == b"the last lap!"
