"""Writes a copy of the Python host for instrumented_host.py to serve.

Usage: instrument.py FOLDER COPY faults NUMBER...   those of fault_sites.py, each behind a switch
       instrument.py FOLDER COPY probes             on each statement and branch of a function
The second prints the probes as one JSON array, in the order of their numbers.
"""

import ast
import compileall
import json
import shutil
import sys
from pathlib import Path

from fault_sites import Module, Node, Site, modules_of


def statement(source: str) -> ast.stmt:
    return ast.parse(source).body[0]


class Switches(ast.NodeTransformer):
    def __init__(self, module: Module, numbered: list[tuple[int, Site]]) -> None:
        self.module = module
        self.numbered = numbered

    def visit(self, node: ast.AST) -> ast.AST:
        result = self.generic_visit(node)
        for number, site in self.numbered:
            if site.node is node:
                assert isinstance(result, Node)
                result = self.switch(number, site, result)
        return result

    def switch(self, number: int, site: Site, clean: Node) -> Node:
        module = self.module
        text, start, end = module.text, module.start(site.node), module.end(site.node)
        edited = f"{text[start : site.start].decode()}{site.after}{text[site.end : end].decode()}"
        is_on = ast.parse(f"_ruler_is_on({number})", mode="eval").body
        if isinstance(clean, ast.stmt):
            return ast.If(is_on, [statement(edited)], [clean])
        return ast.IfExp(is_on, ast.parse(f"({edited})", mode="eval").body, clean)


class Probes:
    def __init__(self) -> None:
        self.records: list[dict[str, object]] = []

    def probe(self, module: Module, node: ast.stmt, is_branch: bool) -> ast.stmt:
        self.records.append({"file": module.name, "line": node.lineno, "is_branch": is_branch})
        return statement(f"_ruler_covered[{len(self.records) - 1}] = 1")

    def add(self, module: Module, node: ast.AST, in_function: bool = False) -> None:
        in_function = in_function or isinstance(node, ast.FunctionDef)
        for child in ast.iter_child_nodes(node):
            self.add(module, child, in_function)
        if not in_function or isinstance(node, ast.expr):
            return
        for field in ("body", "orelse", "finalbody"):
            block: list[ast.stmt] = getattr(node, field, [])
            for at, inner in reversed(list(enumerate(block))):
                is_docstring = isinstance(inner, ast.Expr) and isinstance(inner.value, ast.Constant)
                if not is_docstring and not isinstance(inner, ast.Global | ast.Nonlocal):
                    block.insert(at, self.probe(module, inner, is_branch=False))
        if isinstance(node, ast.If | ast.For | ast.While) and not is_endless(node):
            for block in (node.body, node.orelse):
                block.insert(0, self.probe(module, node, is_branch=True))


def is_endless(node: ast.stmt) -> bool:
    return isinstance(node, ast.While) and isinstance(node.test, ast.Constant)


def main(package: Path, copy: Path, mode: str, chosen: list[int]) -> None:
    shutil.copytree(package, copy, ignore=shutil.ignore_patterns("__pycache__", "sql"))
    probes = Probes()
    first = 0
    for module in modules_of(package):
        if mode == "probes":
            probes.add(module, module.tree)
        else:
            sites = dict(enumerate(module.sites(), first))
            first += len(sites)
            numbered = [(number, sites[at]) for number, at in enumerate(chosen) if at in sites]
            Switches(module, numbered).visit(module.tree)
        (copy / module.name).write_text(ast.unparse(module.tree), encoding="utf-8")
    compileall.compile_dir(copy, quiet=2)
    json.dump(probes.records, sys.stdout)


if __name__ == "__main__":
    folder, target, what, *numbers = sys.argv[1:]
    main(Path(folder, "sel"), Path(target, "sel"), what, [int(number) for number in numbers])
