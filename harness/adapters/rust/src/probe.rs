//! The probe words of docs/check.md, on the Rust host's public API. It has no native conversion,
//! and its types admit no float and no malformed text.

use sel_lang::{compile, dec_parse, Pos, Program, SelError, Value};
use std::{cell::RefCell, collections::HashMap, rc::Rc};

#[derive(Clone)]
enum Item {
    /// Also an integer, a truth or bytes, as spelled in a probe.
    Text(String),
    Value(Value),
    Values(Vec<Value>),
    Program(Rc<RefCell<Program>>),
}

fn text(shown: impl ToString) -> Item {
    Item::Text(shown.to_string())
}

fn kinds(value: &Value) -> String {
    let tests = [
        value.is_none(),
        value.is_text(),
        value.is_bin(),
        value.is_bool(),
    ];
    let names = ["none", "text", "bin", "bool"].into_iter().zip(tests);
    let held: Vec<&str> = names.filter_map(|(name, is)| is.then_some(name)).collect();
    held.join(",")
}

fn hex_bytes(digits: &str) -> Vec<u8> {
    let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).expect("hex digits");
    (0..digits.len()).step_by(2).map(byte).collect()
}

fn hex_digits(bytes: &[u8]) -> String {
    bytes
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect::<Vec<_>>()
        .concat()
}

/// How many items the word takes from the stack, and what it leaves. None for an unknown word.
fn apply(word: &str, stack: &[Item]) -> Result<Option<(usize, Item)>, SelError> {
    use Item::{Program as P, Text as T, Value as V, Values as L};
    let at = Pos::default();
    Ok(Some(match (word, stack) {
        ("true" | "false", _) => (0, text(word)),
        ("integer" | "bytes", [.., T(digits)]) => (1, text(digits)),
        ("empty", _) => (0, L(Vec::new())),
        ("append", [.., L(items), V(item)]) => {
            (2, L(items.iter().chain([item]).cloned().collect()))
        }
        ("none", _) => (0, V(Value::none())),
        ("null", _) => (0, V(Value::null())),
        ("text", [.., T(content)]) => (1, V(Value::text(content, at)?)),
        ("num", [.., T(digits)]) => (1, V(Value::num(dec_parse(digits, at)?)?)),
        ("int", [.., T(digits)]) => (1, V(Value::int(digits.parse().expect("an integer")))),
        ("bin", [.., T(digits)]) => (1, V(Value::bin(&hex_bytes(digits)))),
        ("bool", [.., T(truth)]) => (1, V(Value::bool(truth == "true"))),
        ("list", [.., L(items)]) => (1, V(Value::list(items.clone()))),
        ("set", [.., V(value), T(key), V(child)]) => {
            value.set(key, child.clone(), at)?;
            (3, V(value.clone()))
        }
        ("get", [.., V(value), T(key)]) => (2, V(value.get(key).expect("the key"))),
        ("has", [.., V(value), T(key)]) => (2, text(value.has(key))),
        ("size", [.., V(value)]) => (1, text(value.size())),
        ("keys", [.., V(value)]) => (1, text(value.keys().join(","))),
        ("kind", [.., V(value)]) => (1, text(kinds(value))),
        ("is_null", [.., V(value)]) => (1, text(value.is_null())),
        ("as_text", [.., V(value)]) => (1, text(value.as_text(at)?)),
        ("as_bool", [.., V(value)]) => (1, text(value.as_bool(at)?)),
        ("as_bytes", [.., V(value)]) => (1, text(hex_digits(&value.as_bytes(at)?))),
        ("looks_numeric", [.., V(value)]) => (1, text(value.looks_numeric())),
        ("eql", [.., V(value), V(other)]) => (2, text(value.eql(other, 1, at)?)),
        ("copy", [.., V(value)]) => (1, V(value.deep_copy(1, at)?)),
        ("dump", [.., V(value)]) => (1, text(value.dump()?)),
        ("compile", [.., T(source)]) => (1, P(Rc::new(compile(source)?.into()))),
        ("dependencies", [.., P(program)]) => (1, text(program.borrow().dependencies()?.join(","))),
        ("run", [.., P(program), V(context)]) => {
            (2, V(program.borrow_mut().run(Some(context.clone()))?))
        }
        _ => return Ok(None),
    }))
}

pub fn probe(script: &str) -> Result<String, SelError> {
    let mut stack = Vec::new();
    let mut slots: HashMap<&str, Item> = HashMap::new();
    for word in script.split('\t') {
        if let Some(literal) = word.strip_prefix('\'') {
            stack.push(text(literal));
        } else if let Some(name) = word.strip_prefix('>') {
            slots.insert(name, stack.pop().expect("an item to keep"));
        } else if let Some(name) = word.strip_prefix('<') {
            stack.push(slots[name].clone());
        } else if let Some((taken, result)) = apply(word, &stack)? {
            stack.truncate(stack.len() - taken);
            stack.push(result);
        } else {
            return Ok(format!("!UNSUPPORTED {word}"));
        }
    }
    match stack.pop() {
        Some(Item::Text(answer)) => Ok(answer),
        _ => panic!("a probe must end in text"),
    }
}
