//! The Rust host behind the adapter protocol of docs/hosts.md.

mod coverage;
mod probe;
mod sql;

use sel_lang::{compile, Pos, SelError, Value};
use std::error::Error;
use std::io::{stdin, stdout, BufRead, BufWriter, Read, Write};

const SERVICES: &str = "run show setup observe translate probe coverage";

type Line = Result<String, SelError>;

fn error_line(error: SelError) -> String {
    format!("!{}@{}:{}", error.code, error.pos.line, error.pos.col)
}

fn context_after(setup: Option<&str>) -> Result<Value, SelError> {
    let context = Value::none();
    if let Some(setup) = setup {
        compile(setup)?.run(Some(context.clone()))?;
    }
    Ok(context)
}

fn run(source: &str, setup: Option<&str>) -> Result<Value, SelError> {
    let context = context_after(setup)?;
    compile(source)?.run(Some(context))
}

fn shown(value: Value) -> Line {
    match value.size() {
        0 if value.is_text() => value.as_text(Pos::default()),
        0 if value.is_bin() => Ok(format!("bin:{}", &value.dump()?[1..])),
        _ => value.dump(),
    }
}

fn nulls(value: &Value) -> String {
    match value.size() {
        0 if value.is_null() => "N".into(),
        0 if value.is_none() => "E".into(),
        _ => value.values().iter().map(nulls).collect(),
    }
}

fn observe(source: &str, setup: Option<&str>) -> Line {
    let context = context_after(setup)?;
    let mut program = compile(source)?;
    let (line, marks) = program
        .run(Some(context.clone()))
        .and_then(|value| Ok((value.dump()?, nulls(&value))))
        .unwrap_or_else(|error| (error_line(error), String::new()));
    let variables = context.dump().unwrap_or_else(error_line);
    let names = program
        .dependencies()
        .map_or_else(error_line, |names| names.join(","));
    let again = context_after(setup)
        .and_then(|context| program.run(Some(context))?.dump())
        .unwrap_or_else(error_line);
    Ok(format!(
        "{line}\tnulls={marks}\tvariables={variables}\tdependencies={names}\tagain={again}"
    ))
}

fn answer(kind: &str, source: &str, setup: Option<&str>, options: &str) -> String {
    let attempt = || match kind {
        "translate" => sql::translate(source, options),
        "observe" => observe(source, setup).unwrap_or_else(error_line),
        "probe" => probe::probe(source).unwrap_or_else(error_line),
        "show" => run(source, setup)
            .and_then(shown)
            .unwrap_or_else(|error| format!("!{}", error.code)),
        _ => run(source, setup)
            .and_then(|value| value.dump())
            .unwrap_or_else(error_line),
    };
    std::panic::catch_unwind(attempt).unwrap_or_else(|panic| {
        let owned = panic.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(panic.downcast_ref::<&str>().copied());
        format!("!HOST panic: {}", message.unwrap_or_default())
    })
}

fn cpu_microseconds() -> i64 {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: `time` outlives the call.
    unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) };
    time.tv_sec * 1_000_000 + time.tv_nsec / 1000
}

fn read_text(input: &mut impl Read, size: &str) -> Result<String, Box<dyn Error>> {
    let mut bytes = vec![0; size.parse()?];
    input.read_exact(&mut bytes)?;
    Ok(String::from_utf8(bytes)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut requests, mut answers) = (stdin().lock(), BufWriter::new(stdout().lock()));
    let mut coverage = coverage::Coverage::new();
    // A crate cannot see its dependency's version or folder; selfuzz knows both.
    writeln!(answers, "selfuzz 1\t\t{SERVICES}\t")?;
    loop {
        answers.flush()?;
        let mut header = String::new();
        if requests.read_line(&mut header)? == 0 {
            return Ok(());
        }
        let fields: Vec<&str> = header.split_ascii_whitespace().collect();
        let [number, kind, wanted, source_size, setup_size, options_size] = fields[..] else {
            return Err(format!("malformed request: {header}").into());
        };
        let source = read_text(&mut requests, source_size)?;
        let setup = match setup_size {
            "-1" => None,
            size => Some(read_text(&mut requests, size)?),
        };
        let options = read_text(&mut requests, options_size)?;
        let start = cpu_microseconds();
        let line = answer(kind, &source, setup.as_deref(), &options);
        let mut measures = (cpu_microseconds() - start).to_string();
        coverage.take(wanted == "all", |feature| {
            measures.push(',');
            measures.push_str(&feature.to_string());
        });
        writeln!(answers, "{number} {measures} {}", line.replace('\n', "\\n"))?;
    }
}
