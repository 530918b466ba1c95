// The probe words of docs/check.md, on the JavaScript host's public API.

const wordsOf = ({ compile, Value }) => ({
  true: () => true,
  false: () => false,
  integer: (digits) => Number(digits),
  float: (digits) => Number(digits),
  bytes: (digits) => new Uint8Array(Buffer.from(digits, 'hex')),
  malformed: () => '\ud800',
  empty: () => [],
  append: (items, item) => [...items, item],
  map: () => ({}),
  put: (entries, key, item) => ({ ...entries, [key]: item }),
  none: () => Value.none(),
  null: () => Value.null(),
  text: (text) => Value.text(text),
  num: (digits) => Value.num(digits),
  int: (integer) => Value.int(integer),
  bin: (bytes) => Value.bin(bytes),
  bool: (truth) => Value.bool(truth),
  list: (items) => Value.list(items),
  from_native: (native) => Value.fromNative(native),
  to_native: (value) => value.toNative(),
  set: (value, key, child) => value.set(key, child),
  get: (value, key) => value.get(key),
  has: (value, key) => value.has(key),
  size: (value) => value.size(),
  keys: (value) => value.keys().join(),
  kind: (value) => ['None', 'Text', 'Bin', 'Bool'].filter((kind) => value[`is${kind}`]()).join().toLowerCase(),
  is_null: (value) => value.isNull(),
  as_text: (value) => value.asText(),
  as_bool: (value) => value.asBool(),
  as_bytes: (value) => Buffer.from(value.asBytes()).toString('hex'),
  looks_numeric: (value) => value.looksNumeric(),
  eql: (value, other) => value.eql(other),
  copy: (value) => value.clone(),
  dump: (value) => value.dump(),
  compile: (source) => compile(source),
  dependencies: (program) => program.dependencies().join(),
  run: (program, context) => program.run(context),
});

export function probe(sel, script) {
  const [words, stack, slots] = [wordsOf(sel), [], new Map()];
  for (const word of script.split('\t')) {
    if (word[0] === "'") stack.push(word.slice(1));
    else if (word[0] === '>') slots.set(word.slice(1), stack.pop());
    else if (word[0] === '<') stack.push(slots.get(word.slice(1)));
    else if (!Object.hasOwn(words, word)) return `!UNSUPPORTED ${word}`;
    else stack.push(words[word](...stack.splice(stack.length - words[word].length)));
  }
  return String(stack.pop());
}
