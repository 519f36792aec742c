"""A cache with a bound on its entries."""

import os

from agentbench.basics.cache import Cache
from agentbench.basics.files import cache_folder


def test_a_bounded_cache_drops_the_entry_that_was_used_longest_ago(monkeypatch, tmp_path):
    monkeypatch.setenv("AGENTBENCH_CACHE_DIR", str(tmp_path))
    cache = Cache("bounded", 2)
    cache.put("a", "", b"1")
    cache.put("b", "", b"2")
    for path in cache_folder("bounded").iterdir():
        os.utime(path, (0, 0))  # file times are too coarse to order calls this quick
    cache.get("a", "")
    cache.put("c", "", b"3")
    assert [cache.get(entry, "") for entry in "abc"] == [b"1", None, b"3"]
