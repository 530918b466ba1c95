"""Every single fault that the ruler may plant in the Python host.

Usage: fault_sites.py FOLDER, where FOLDER holds sel/. Prints one JSON array, in source order.
"""

import ast
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

# For an operator: the kind of fault, its token and what replaces that.
SWAPS: dict[type[ast.AST], list[tuple[str, str, str]]] = {
    ast.Add: [("operator", "+", "-")],
    ast.Sub: [("operator", "-", "+")],
    ast.Mult: [("operator", "*", "//")],
    ast.FloorDiv: [("operator", "//", "*")],
    ast.Mod: [("operator", "%", "//")],
    ast.LShift: [("operator", "<<", ">>")],
    ast.RShift: [("operator", ">>", "<<")],
    ast.BitAnd: [("operator", "&", "|")],
    ast.BitOr: [("operator", "|", "&")],
    ast.And: [("operator", "and", "or")],
    ast.Or: [("operator", "or", "and")],
    ast.Not: [("operator", "not", "")],
    ast.USub: [("operator", "-", "")],
    ast.Eq: [("operator", "==", "!=")],
    ast.NotEq: [("operator", "!=", "==")],
    ast.Is: [("operator", "is", "is not")],
    ast.IsNot: [("operator", "is not", "is")],
    ast.In: [("operator", "in", "not in")],
    ast.NotIn: [("operator", "not in", "in")],
    ast.Lt: [("boundary", "<", "<=")],
    ast.LtE: [("boundary", "<=", "<")],
    ast.Gt: [("boundary", ">", ">=")],
    ast.GtE: [("boundary", ">=", ">")],
}
COPYING_METHODS = {"clone", "_clone_at", "copy"}
COPYING_FUNCTIONS = {"list", "dict", "set", "copy_node", "_clone_seq"}

Node = ast.expr | ast.stmt


@dataclass
class Site:
    kind: str
    # The least expression or statement that holds the edit.
    node: Node
    # Bytes of the file.
    start: int
    end: int
    after: str


class Module:
    def __init__(self, package: Path, path: Path) -> None:
        self.name = path.relative_to(package).as_posix()
        self.text = path.read_bytes()
        self.tree = ast.parse(self.text)
        self._line_starts = [0, *accumulate(map(len, self.text.splitlines(keepends=True)))]

    def start(self, node: Node) -> int:
        return self._line_starts[node.lineno - 1] + node.col_offset

    def end(self, node: Node) -> int:
        assert node.end_lineno is not None and node.end_col_offset is not None
        return self._line_starts[node.end_lineno - 1] + node.end_col_offset

    def sites(self) -> list[Site]:
        return sorted(self._within(self.tree, None), key=lambda site: site.start)

    def _within(self, node: ast.AST, assigned: set[str] | None) -> Iterator[Site]:
        """`assigned` holds the function's names so far, and is None outside functions."""
        children: list[ast.AST] = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.FunctionDef):
            assigned, children = {argument.arg for argument in node.args.args}, list(node.body)
        elif isinstance(node, ast.JoinedStr):
            return  # Before Python 3.12 its parts have no reliable positions.
        elif isinstance(node, ast.AnnAssign):
            children.remove(node.annotation)
        if assigned is not None and isinstance(node, Node):
            yield from self._operators(node)
            for kind, after in self._replacements(node, assigned):
                yield Site(kind, node, self.start(node), self.end(node), after)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                assigned.add(node.id)
        for child in children:
            yield from self._within(child, assigned)

    def _operators(self, node: Node) -> Iterator[Site]:
        operands: list[ast.expr | None]
        operators: list[ast.AST]
        match node:
            case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right):
                operands, operators = [left, right], [op]
            case ast.BoolOp(joiner, values):
                operands, operators = list(values), [joiner] * (len(values) - 1)
            case ast.Compare(left, comparisons, rest):
                operands, operators = [left, *rest], list(comparisons)
            case ast.UnaryOp(prefix, operand):
                operands, operators = [None, operand], [prefix]
            case _:
                return
        for before, operator, following in zip(operands, operators, operands[1:], strict=False):
            assert following is not None
            start = self.end(before) if before else self.start(node)
            gap = self.text[start : self.start(following)]
            gap = re.sub(rb"#.*", lambda comment: b" " * len(comment[0]), gap)
            for kind, token, after in SWAPS.get(type(operator), []):
                if (at := gap.find(token.encode())) >= 0:
                    yield Site(kind, node, start + at, start + at + len(token), after)

    def _replacements(self, node: Node, assigned: set[str]) -> list[tuple[str, str]]:
        match node:
            case ast.Constant(bool(truth)):
                return [("constant", str(not truth))]
            case ast.Constant(int(number)):
                return [("constant", str(near)) for near in (number + 1, number - 1) if near >= 0]
            case ast.Constant(str(code)) if re.fullmatch("E_[A-Z0-9_]+", code):
                return [("constant", "'E_BAD_ARG'" if code == "E_RANGE" else "'E_RANGE'")]
            case ast.Call(ast.Attribute(original, method)) if method in COPYING_METHODS:
                return [("copy", ast.unparse(original))]
            case ast.Call(ast.Name(function), [ast.Name() | ast.Attribute() as original, *_]):
                return [("copy", ast.unparse(original))] if function in COPYING_FUNCTIONS else []
            # Dropping a first assignment would only raise NameError.
            case ast.Assign([ast.Name(name)]) if name in assigned:
                return [("statement", "pass")]
            case (
                ast.Assign([ast.Attribute() | ast.Subscript()])
                | ast.Expr(ast.Call())
                | ast.AugAssign()
                | ast.Delete()
                | ast.Raise()
                | ast.Break()
                | ast.Continue()
            ):
                return [("statement", "pass")]
        return []


def modules_of(package: Path) -> list[Module]:
    """All but the SQL translator and the command line."""
    paths = [*package.glob("*.py"), *package.glob("builtins/*.py")]
    left_out = {"__main__.py", "_cli.py"}
    return [Module(package, path) for path in sorted(paths) if path.name not in left_out]


if __name__ == "__main__":
    records = [
        {
            "kind": site.kind,
            "file": module.name,
            "line": module.text.count(b"\n", 0, site.start) + 1,
            "offset": site.start,
            "before": module.text[site.start : site.end].decode(),
            "after": site.after,
        }
        for module in modules_of(Path(sys.argv[1], "sel"))
        for site in module.sites()
    ]
    json.dump(records, sys.stdout)
