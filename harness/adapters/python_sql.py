"""Translate requests for the Python host. docs/sql.md describes the options and the answer."""

import json
from collections.abc import Callable
from typing import Any

import sel
from sel.sql import Binding, Sql, SqlError


def _decode(data: Any) -> Any:
    if data is None:
        return sel.Value.null()
    if isinstance(data, bool):
        return sel.Value.bool(data)
    if isinstance(data, str):
        return sel.Value.text(data)
    if "bin" in data:
        return sel.Value.bin(bytes(data["bin"]))
    if "list" in data:
        return sel.Value.list([_decode(item) for item in data["list"]])
    return sel.Value.from_entries([(key, _decode(item)) for key, item in data["record"]])


def _encode(value: Any) -> Any:
    if value.is_text() or value.is_bool():
        return value.scalar
    if value.is_bin():
        return {"bin": list(value.scalar)}
    if value.is_null():
        return None
    return {"record": [[key, _encode(item)] for key, item in value.entries()]}


def _binding(spec: dict[str, Any]) -> Any:
    if "value" in spec:
        return Binding.value(_decode(spec["value"]), spec.get("type"))
    if "columns" in spec:
        return Binding.columns(*map(_binding, spec["columns"]))
    if "column" in spec:
        flags = {spec["flag"]: True} if spec["flag"] else {}
        return Binding.column(spec["column"], spec["table"], spec["type"], **flags)
    make = Binding.relation_query if "query" in spec else Binding.relation
    relation = make(
        spec.get("query") or spec["from"],
        spec["alias"],
        {field["column"]: _binding(field) for field in spec["fields"]},
        spec.get("scalar"),
        spec.get("correlate"),
        spec.get("prefilter"),
    )
    return relation.with_unique_key(spec["unique"]) if "unique" in spec else relation


def _fragment(fragment: Any) -> dict[str, Any]:
    render = fragment.as_statement if fragment.kind == "STATEMENT" else fragment.as_value
    return {
        "caveats": fragment.caveats,
        "inline": render("inline"),
        "kind": fragment.kind,
        "params": [_encode(value) for value in fragment.bindings()],
        "prepared": render("params"),
    }


def _plan(plan: Any) -> dict[str, Any]:
    return {
        "kind": "pure_sql" if plan.pure_sql else "pure_memory" if plan.pure_memory else "hybrid",
        "source": plan.continuation_source_var,
        "statement": _fragment(plan.sql_statement) if plan.sql_statement else None,
        "tables": plan.source_tables,
    }


def _attempt(work: Callable[[], Any]) -> Any:
    try:
        return work()
    except (SqlError, sel.SelError) as error:
        return {"error": f"{error.code}@{error.line}:{error.col}"}


def _answer(source: str, options: str) -> dict[str, Any]:
    given = json.loads(options)
    bindings = {name: _binding(spec) for name, spec in given["bindings"].items()}
    arguments = (sel.compile(source), given["dialect"], bindings, {"strict": given["strict"]})
    if "rows" in given:
        plan = Sql.plan_hybrid(*arguments)
        rows, context = _decode(given["rows"]), _decode(given["context"])
        return {"value": _encode(Sql.execute_hybrid(plan, lambda *_: rows, context))}
    return {
        "expression": _attempt(lambda: _fragment(Sql.translate(*arguments))),
        "plan": _attempt(lambda: _plan(Sql.plan_hybrid(*arguments))),
        "statement": _attempt(lambda: _fragment(Sql.translate_statement(*arguments))),
    }


def translate(source: str, options: str) -> str:
    answer = _attempt(lambda: _answer(source, options))
    return json.dumps(answer, ensure_ascii=False, separators=(",", ":"))
