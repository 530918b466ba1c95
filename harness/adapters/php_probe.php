<?php
// The probe words of docs/check.md, on the PHP host's public API.

declare(strict_types=1);

use Sel\Sel;
use Sel\Value;

/** @return array<string, Closure> */
function probe_words(): array
{
    return [
        'true' => fn () => true,
        'false' => fn () => false,
        'integer' => fn ($digits) => (int) $digits,
        'float' => fn ($digits) => (float) $digits,
        'bytes' => fn ($digits) => hex2bin($digits),
        'malformed' => fn () => "\xff",
        'empty' => fn () => [],
        'append' => fn ($items, $item) => [...$items, $item],
        'map' => fn () => [],
        'put' => fn ($entries, $key, $item) => array_replace($entries, [$key => $item]),
        'none' => fn () => Value::none(),
        'null' => fn () => Value::null(),
        'text' => fn ($text) => Value::text($text),
        'num' => fn ($digits) => Value::num($digits),
        'int' => fn ($integer) => Value::int($integer),
        'bin' => fn ($bytes) => Value::bin($bytes),
        'bool' => fn ($truth) => Value::bool($truth),
        'list' => fn ($items) => Value::list($items),
        'from_native' => fn ($native) => Value::fromNative($native),
        'to_native' => fn ($value) => $value->toNative(),
        'set' => fn ($value, $key, $child) => $value->set($key, $child),
        'get' => fn ($value, $key) => $value->get($key),
        'has' => fn ($value, $key) => $value->has($key),
        'size' => fn ($value) => $value->size(),
        'keys' => fn ($value) => implode(',', $value->keys()),
        'kind' => fn ($value) => implode(',', array_filter(
            ['none', 'text', 'bin', 'bool'],
            fn ($kind) => $value->{'is' . ucfirst($kind)}(),
        )),
        'is_null' => fn ($value) => $value->isNull(),
        'as_text' => fn ($value) => $value->asText(),
        'as_bool' => fn ($value) => $value->asBool(),
        'as_bytes' => fn ($value) => bin2hex($value->asBytes()),
        'looks_numeric' => fn ($value) => $value->looksNumeric(),
        'eql' => fn ($value, $other) => $value->eql($other),
        'copy' => fn ($value) => $value->copy(),
        'dump' => fn ($value) => $value->dump(),
        'compile' => fn ($source) => Sel::compile($source),
        'dependencies' => fn ($program) => implode(',', $program->dependencies()),
        'run' => fn ($program, $context) => $program->run($context),
    ];
}

function probe(string $script): string
{
    [$words, $stack, $slots] = [probe_words(), [], []];
    foreach (explode("\t", $script) as $word) {
        if ($word[0] === "'") {
            $stack[] = substr($word, 1);
        } elseif ($word[0] === '>') {
            $slots[substr($word, 1)] = array_pop($stack);
        } elseif ($word[0] === '<') {
            $stack[] = $slots[substr($word, 1)];
        } elseif (isset($words[$word])) {
            $count = (new ReflectionFunction($words[$word]))->getNumberOfParameters();
            $arguments = array_splice($stack, count($stack) - $count);
            $stack[] = $words[$word](...$arguments);
        } else {
            return "!UNSUPPORTED $word";
        }
    }
    $top = array_pop($stack);
    return is_bool($top) ? var_export($top, true) : (string) $top;
}
