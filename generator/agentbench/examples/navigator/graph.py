"""What refers to what. A graph never changes, so a refresh cannot disturb a query in flight."""

from collections import defaultdict
from collections.abc import Iterable

from agentbench.errors import UserError, suggest
from agentbench.examples.navigator.parse import Call, Module, Symbol


class Graph:
    def __init__(self, modules: Iterable[Module]) -> None:
        self.modules = {module.path: module for module in modules}
        self.symbols: dict[str, list[Symbol]] = {}
        self._calls: dict[str, list[Call]] = defaultdict(list)
        self._paths = self._paths_by_dotted_name()
        for module in self.modules.values():
            for symbol in module.symbols:
                self.symbols.setdefault(symbol.name, []).append(symbol)
            for call in module.calls:
                self._calls[call.name].append(call)
                original = module.imports.get(call.name, call.name).rpartition(".")[2]
                if call.receiver is None and original != call.name:
                    self._calls[original].append(call)

    def find(self, symbol: str, file: str | None = None) -> list[Symbol]:
        """Every definition called `name` or `Parent.name`; an error if there is none."""
        found = self.named(symbol)
        if not found:
            known = (
                s.full_name if "." in symbol else s.name for named in self.symbols.values() for s in named
            )
            raise UserError(f"no symbol '{symbol}'{suggest(symbol, known)}")
        if file:
            path = file.replace("\\", "/").removeprefix("./")
            elsewhere = sorted({s.path for s in found})
            found = [s for s in found if s.path == path]
            if not found:
                raise UserError(f"no symbol '{symbol}' in {path}; it is in {', '.join(elsewhere[:10])}")
        return found

    def named(self, symbol: str) -> list[Symbol]:
        candidates = self.symbols.get(symbol.rpartition(".")[2], [])
        found = [s for s in candidates if f".{s.full_name}".endswith(f".{symbol}")]
        return sorted(found, key=lambda s: s.full_name != symbol)

    def calls_to(self, symbol: Symbol) -> list[tuple[Call, bool]]:
        """The calls that may reach a symbol, each with whether it may equally reach a namesake."""
        reaching = ((call, self._targets(call, symbol.name)) for call in self._calls.get(symbol.name, []))
        return [
            (call, any((t.path, t.scope) != (symbol.path, symbol.scope) for t in targets))
            for call, targets in reaching
            if symbol in targets
        ]

    def imported_by(self, path: str) -> list[str]:
        """The indexed files that a file imports."""
        found = {self._file_of(dotted) for dotted in self.modules[path].imports.values()}
        return sorted(other for other in found if other and other != path)

    def _targets(self, call: Call, name: str) -> list[Symbol]:
        """There is no type inference: a call keeps every namesake that its syntax does not rule out."""
        namesakes = self.symbols[name]
        imports = self.modules[call.path].imports
        scope = (*call.caller.scope, call.caller.name) if call.caller else ()
        if call.receiver is None:
            namesakes = [s for s in namesakes if s.kind != "method"] or namesakes
            home = self._file_of(imports.get(call.name, ""))
            likely = _visible(namesakes, call.path, scope) or [s for s in namesakes if s.path == home]
        elif call.receiver in ("self", "cls"):
            namesakes = [s for s in namesakes if s.scope] or namesakes
            likely = _visible([s for s in namesakes if s.scope], call.path, scope)
        else:
            home = self._paths.get(imports.get(call.receiver, ""))
            likely = [s for s in namesakes if (s.scope[-1] == call.receiver if s.scope else s.path == home)]
        return likely or namesakes

    def _file_of(self, dotted: str) -> str | None:
        return self._paths.get(dotted) or self._paths.get(dotted.rpartition(".")[0])

    def _paths_by_dotted_name(self) -> dict[str, str]:
        """Each file under its name from the root and, for a src layout, from its top package."""
        paths: dict[str, str] = {}
        for path in self.modules:
            parts = path.removesuffix(".py").removesuffix("/__init__").split("/")
            paths[".".join(parts)] = path
            for top in range(1, len(parts)):
                if "/".join([*parts[:top], "__init__.py"]) in self.modules:
                    paths.setdefault(".".join(parts[top - 1 :]), path)
                    break
            else:
                if path.endswith("/__init__.py"):
                    paths.setdefault(parts[-1], path)
        return paths


def _visible(namesakes: list[Symbol], path: str, scope: tuple[str, ...]) -> list[Symbol]:
    """Those defined in the innermost scope around a call."""
    around = [s for s in namesakes if s.path == path and scope[: len(s.scope)] == s.scope]
    depth = max((len(s.scope) for s in around), default=0)
    return [s for s in around if len(s.scope) == depth]
