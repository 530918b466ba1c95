// The JavaScript host behind the adapter protocol of docs/hosts.md.
// Usage: node js_host.mjs FOLDER, where FOLDER holds sel.mjs.

import { readSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { probe } from './js_probe.mjs';

const origin = join(process.argv[2], 'sel.mjs');
const { compile, Value, SelError } = await import(pathToFileURL(origin));

function errorLine(error) {
  if (!(error instanceof SelError)) throw error;
  return `!${error.code}@${error.line}:${error.col}`;
}

function attempt(step) {
  try {
    return step();
  } catch (error) {
    return errorLine(error);
  }
}

function contextAfter(setup) {
  const context = Value.none();
  if (setup !== null) compile(setup).run(context);
  return context;
}

function shown(value) {
  if (value.size() === 0 && value.isText()) return value.asText();
  if (value.size() === 0 && value.isBin()) return `bin:${value.dump().slice(1)}`;
  return value.dump();
}

function nulls(value) {
  if (value.size() > 0) return value.values().map(nulls).join('');
  if (!value.isNone()) return '';
  // Early releases cannot tell NULL from the empty list.
  return value.isNull?.() === false ? 'E' : 'N';
}

function observe(source, setup) {
  const context = contextAfter(setup);
  const program = compile(source);
  let marks = '';
  const line = attempt(() => {
    const value = program.run(context);
    const dump = value.dump();
    marks = nulls(value);
    return dump;
  });
  const variables = attempt(() => context.dump());
  const names = attempt(() => program.dependencies().join(','));
  const again = attempt(() => program.run(contextAfter(setup)).dump());
  return `${line}\tnulls=${marks}\tvariables=${variables}\tdependencies=${names}\tagain=${again}`;
}

function answer(kind, source, setup) {
  try {
    if (kind === 'observe') return observe(source, setup);
    if (kind === 'probe') return probe({ compile, Value }, source);
    const context = contextAfter(setup);
    const value = compile(source).run(context);
    return kind === 'show' ? shown(value) : value.dump();
  } catch (error) {
    if (!(error instanceof SelError)) return `!HOST ${error?.constructor?.name}: ${error?.message}`;
    return kind === 'show' ? `!${error.code}` : errorLine(error);
  }
}

let pending = Buffer.alloc(0);

function readMore(size) {
  const chunk = Buffer.allocUnsafe(Math.max(size, 1 << 16));
  const count = readSync(0, chunk);
  if (count === 0) process.exit(0);
  pending = Buffer.concat([pending, chunk.subarray(0, count)]);
}

function readText(size) {
  while (pending.length < size) readMore(size - pending.length);
  const text = pending.toString('utf8', 0, size);
  pending = pending.subarray(size);
  return text;
}

function writeLine(line) {
  const bytes = Buffer.from(`${line}\n`);
  for (let written = 0; written < bytes.length; ) written += writeSync(1, bytes, written);
}

writeLine(`selfuzz 1\t\trun show setup observe probe\t${origin}`);
for (;;) {
  while (!pending.includes('\n')) readMore(0);
  const [number, kind, , ...sizes] = readText(pending.indexOf('\n') + 1).split(' ');
  const [source, setup] = sizes.map(Number).map((size) => (size < 0 ? null : readText(size)));
  const start = process.cpuUsage();
  const line = answer(kind, source, setup).replaceAll('\n', '\\n');
  const { user, system } = process.cpuUsage(start);
  writeLine(`${number} ${user + system} ${line}`);
}
