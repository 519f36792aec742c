"""Keeps compiled templates between commands. Compiling them takes longer than filling a small site."""

from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket

from agentbench.basics.cache import Cache
from agentbench.basics.digests import digest


class CompiledTemplates(BytecodeCache):
    """One for each way to set Jinja up, since the sandbox and the escaping are compiled in."""

    def __init__(self, name: str) -> None:
        self._cache = Cache(f"templates/{name}")

    def get_bucket(self, environment: Environment, name: str, filename: str | None, source: str) -> Bucket:
        bucket = Bucket(environment, name, digest([filename, source]))
        self.load_bytecode(bucket)
        return bucket

    def load_bytecode(self, bucket: Bucket) -> None:
        if data := self._cache.get(bucket.key, bucket.checksum):
            bucket.bytecode_from_string(data)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._cache.put(bucket.key, bucket.checksum, bucket.bytecode_to_string())
