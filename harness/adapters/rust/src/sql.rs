//! Translate requests for the Rust host. docs/sql.md describes the options and the answer.

use sel_lang::sql::serde_json::{self, json, Value as Json};
use sel_lang::sql::{
    self, Binding, Bindings, FieldEntry, Fragment, HybridPlan, Mode, Options, SqlError, SqlKind,
};
use sel_lang::{Entry, Pos, SelError, Value};

fn text<'a>(data: &'a Json, key: &str) -> &'a str {
    data[key].as_str().unwrap_or("")
}

fn items(data: &Json) -> impl Iterator<Item = &Json> {
    data.as_array().into_iter().flatten()
}

fn decode(data: &Json) -> Value {
    match data {
        Json::Null => Value::null(),
        Json::Bool(truth) => Value::bool(*truth),
        Json::String(content) => Value::text_owned(content.clone()),
        _ if data["bin"].is_array() => {
            let bytes = items(&data["bin"]).filter_map(Json::as_u64);
            Value::bin_owned(bytes.map(|byte| byte as u8).collect())
        }
        _ if data["list"].is_array() => Value::list(items(&data["list"]).map(decode).collect()),
        _ => {
            let entry = |pair: &Json| Entry {
                key: pair[0].as_str().unwrap_or("").to_string(),
                val: decode(&pair[1]),
            };
            Value::record_from_entries(items(&data["record"]).map(entry).collect())
        }
    }
}

fn encode(value: &Value) -> Json {
    if value.is_text() {
        json!(value.scalar())
    } else if value.is_bool() {
        json!(value.as_bool(Pos::default()).ok())
    } else if value.is_bin() {
        json!({"bin": value.as_bytes(Pos::default()).ok()})
    } else if value.is_null() {
        Json::Null
    } else {
        let pair = |entry: &Entry| json!([entry.key, encode(&entry.val)]);
        json!({"record": value.entries().iter().map(pair).collect::<Json>()})
    }
}

fn binding(spec: &Json) -> Binding {
    let word = |key| text(spec, key);
    if let Some(value) = spec.get("value") {
        return Binding::value(decode(value), spec["type"].as_str().map(SqlKind::from_name));
    }
    if spec["columns"].is_array() {
        return Binding::columns(items(&spec["columns"]).map(binding).collect());
    }
    if spec["column"].is_string() {
        let kind = SqlKind::from_name(word("type"));
        let [exact, sargable, guard] = ["exact", "sargable", "guard"].map(|f| f == word("flag"));
        let (name, table) = (word("column"), word("table"));
        return Binding::column(name, table, kind, exact, sargable, guard, "", "", false);
    }
    let fields = items(&spec["fields"]).map(|f| FieldEntry::new(text(f, "column"), binding(f)));
    let (make, source): (fn(_, _, _, _, _, _, _) -> Binding, _) = match word("query") {
        "" => (Binding::relation, word("from")),
        query => (Binding::relation_query, query),
    };
    let [alias, scalar, correlate, prefilter] =
        ["alias", "scalar", "correlate", "prefilter"].map(word);
    let fields = fields.collect();
    let relation = make(source, alias, fields, scalar, correlate, prefilter, false);
    match word("unique") {
        "" => relation,
        key => relation.with_unique_key(key),
    }
}

fn fragment(fragment: &Fragment) -> Result<Json, SqlError> {
    let render = |mode| match fragment.kind {
        SqlKind::Statement => fragment.as_statement(mode),
        _ => fragment.as_value(mode),
    };
    Ok(json!({
        "caveats": fragment.caveats,
        "inline": render(Mode::Inline)?,
        "kind": fragment.kind.as_str(),
        "params": fragment.bindings().iter().map(encode).collect::<Json>(),
        "prepared": render(Mode::Params)?,
    }))
}

fn describe(plan: &HybridPlan) -> Result<Json, SqlError> {
    let kind = match (plan.pure_sql, plan.pure_memory) {
        (true, _) => "pure_sql",
        (_, true) => "pure_memory",
        _ => "hybrid",
    };
    Ok(json!({
        "kind": kind,
        "source": plan.continuation_source_var,
        "statement": plan.sql_statement.as_ref().map(fragment).transpose()?,
        "tables": plan.source_tables,
    }))
}

fn failure(code: &str, pos: Pos) -> Json {
    json!({"error": format!("{code}@{}:{}", pos.line, pos.col)})
}

fn answer(source: &str, given: &Json) -> Result<Json, SelError> {
    let program = sel_lang::compile(source)?;
    let specs = given["bindings"].as_object().into_iter().flatten();
    let named = specs.map(|(name, spec)| (name.clone(), binding(spec)));
    let catalog = Bindings::new(Some(named.collect()));
    let (dialect, bindings) = (text(given, "dialect"), Some(&catalog));
    let strict = given["strict"] == true;
    let plan = sql::plan_hybrid(&program, dialect, bindings, Options { strict });
    if given["rows"].is_object() {
        let runner = |_: &str, _: &[Value]| Ok(decode(&given["rows"]));
        let value = sql::execute_hybrid(&plan, runner, Some(&decode(&given["context"])))?;
        return Ok(json!({"value": encode(&value)}));
    }
    let lane = |result: Result<Json, SqlError>| result.unwrap_or_else(|e| failure(&e.code, e.pos));
    let expression = sql::translate(&program, dialect, bindings, Options { strict });
    let statement = sql::translate_statement(&program, dialect, bindings, Options { strict });
    Ok(json!({
        "expression": lane(expression.and_then(|f| fragment(&f))),
        "plan": lane(describe(&plan)),
        "statement": lane(statement.and_then(|f| fragment(&f))),
    }))
}

pub fn translate(source: &str, options: &str) -> String {
    let given = serde_json::from_str(options).expect("the options are JSON");
    let result = answer(source, &given);
    result
        .unwrap_or_else(|e| failure(e.code, e.pos))
        .to_string()
}
