"""Branch coverage of the Python host, from probes that are compiled into it on import."""

import builtins
import gc
import marshal
import os
import sys
from collections.abc import Container, Iterator
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import source_hash
from itertools import islice
from types import CodeType, FunctionType

# Probes cost the host a third of its speed, nearly all in those that this many programs reach.
PROGRAMS_BEFORE_RETIRING = 400

# A probe is one store into this, so it adds no stack frame. Its keys stay in the order first seen.
reached: dict[int, int] = {}
reported = 0
programs = 0
# The name, source and code of each module.
loaded: list[tuple[str, bytes, CodeType]] = []


def take(everything: bool) -> list[int]:
    """The probes reached since the last call; without `everything`, only for the first time."""
    global reported, programs
    if everything:
        features, reported = list(reached), 0
        reached.clear()
        return features
    programs += 1
    if programs == PROGRAMS_BEFORE_RETIRING:
        retire_reached_probes()
    features = list(islice(reached, reported, None)) if len(reached) > reported else []
    reported = len(reached)
    return features


def probed(name: str, source: bytes, path: str, retired: Container[int] = ()) -> CodeType:
    import ast

    tree = ast.parse(source, path)
    feature = int.from_bytes(source_hash(name.encode())[:2], "little") << 5
    for node in list(ast.walk(tree)):
        if not isinstance(node, ast.If | ast.For | ast.While | ast.ExceptHandler):
            continue
        for block in [node.body, node.orelse] if isinstance(node, ast.If) else [node.body]:
            feature += 2
            if feature not in retired:
                block.insert(0, ast.parse(f"_selfuzz_reached[{feature}] = 1").body[0])
    return compile(tree, path, "exec", dont_inherit=True)


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def retire_reached_probes() -> None:
    successors: dict[int, CodeType] = {}
    for name, source, old in loaded:
        new = probed(name, source, old.co_filename, retired=reached)
        successors.update(zip(map(id, codes_in(old)), codes_in(new), strict=True))
    gc.unfreeze()
    for function in gc.get_objects():
        if isinstance(function, FunctionType):
            function.__code__ = successors.get(id(function.__code__), function.__code__)
    gc.collect()
    gc.freeze()


class ProbedLoader(SourceFileLoader):
    """Keeps what it compiles by content, since a host is restarted after each hang."""

    folder = ""

    def get_code(self, fullname: str) -> CodeType:
        source = self.get_data(self.path)
        key = source_hash(self.get_data(__file__) + fullname.encode() + source)
        kept = os.path.join(self.folder, key.hex())
        if os.path.exists(kept):
            code: CodeType = marshal.loads(self.get_data(kept))
        else:
            code = probed(fullname, source, self.path)
            self.set_data(kept, marshal.dumps(code))
        loaded.append((fullname, source, code))
        return code


class ProbedFinder:
    @staticmethod
    def find_spec(name: str, path: list[str] | None, _: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.partition(".")[0] == "sel" else None
        if spec is not None and isinstance(spec.loader, SourceFileLoader):
            spec.loader = ProbedLoader(name, spec.loader.path)
        return spec


def install(folder: str) -> None:
    """Call before the host is imported. Compiled modules are kept in `folder`, if it can be."""
    ProbedLoader.folder = folder
    vars(builtins)["_selfuzz_reached"] = reached
    sys.meta_path.insert(0, ProbedFinder)  # type: ignore[arg-type]
