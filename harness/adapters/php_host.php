<?php
// The PHP host behind the adapter protocol of docs/hosts.md.
// Usage: php php_host.php FOLDER, where FOLDER holds bootstrap.php.

declare(strict_types=1);

require_once $argv[1] . '/bootstrap.php';
require_once __DIR__ . '/php_probe.php';

use Sel\Sel;
use Sel\SelError;
use Sel\Value;

function error_line(SelError $error): string
{
    return "!{$error->code}@{$error->line}:{$error->col}";
}

function attempt(callable $step): string
{
    try {
        return $step();
    } catch (SelError $error) {
        return error_line($error);
    }
}

function context_after(?string $setup): Value
{
    $context = Value::none();
    if ($setup !== null) {
        Sel::compile($setup)->run($context);
    }
    return $context;
}

function shown(Value $value): string
{
    return match (true) {
        $value->size() === 0 && $value->isText() => $value->asText(),
        $value->size() === 0 && $value->isBin() => 'bin:' . substr($value->dump(), 1),
        default => $value->dump(),
    };
}

function nulls(Value $value): string
{
    return match (true) {
        $value->size() > 0 => implode('', array_map('nulls', $value->values())),
        !$value->isNone() => '',
        // Early releases cannot tell NULL from the empty list.
        method_exists($value, 'isNull') && !$value->isNull() => 'E',
        default => 'N',
    };
}

function observe(string $source, ?string $setup): string
{
    $context = context_after($setup);
    $program = Sel::compile($source);
    try {
        $value = $program->run($context);
        [$line, $marks] = [$value->dump(), nulls($value)];
    } catch (SelError $error) {
        [$line, $marks] = [error_line($error), ''];
    }
    $variables = attempt(fn () => $context->dump());
    $names = attempt(fn () => implode(',', $program->dependencies()));
    $again = attempt(fn () => $program->run(context_after($setup))->dump());
    return "$line\tnulls=$marks\tvariables=$variables\tdependencies=$names\tagain=$again";
}

function answer(string $kind, string $source, ?string $setup): string
{
    try {
        if ($kind === 'probe') {
            return probe($source);
        }
        if ($kind === 'observe') {
            return observe($source, $setup);
        }
        $context = context_after($setup);
        $value = Sel::compile($source)->run($context);
        return $kind === 'show' ? shown($value) : $value->dump();
    } catch (SelError $error) {
        return $kind === 'show' ? "!{$error->code}" : error_line($error);
    } catch (Throwable $error) {
        return '!HOST ' . $error::class . ': ' . $error->getMessage();
    }
}

function read_text(string $size): ?string
{
    return (int) $size < 0 ? null : stream_get_contents(STDIN, (int) $size);
}

function cpu_microseconds(): int
{
    $used = getrusage();
    return ($used['ru_utime.tv_sec'] + $used['ru_stime.tv_sec']) * 1_000_000
        + $used['ru_utime.tv_usec'] + $used['ru_stime.tv_usec'];
}

echo "selfuzz 1\t\trun show setup observe probe\t$argv[1]\n";
while (($header = fgets(STDIN)) !== false) {
    [$number, $kind, , $source_size, $setup_size, $options_size] = explode(' ', $header);
    [$source, $setup] = array_map('read_text', [$source_size, $setup_size, $options_size]);
    $start = cpu_microseconds();
    $line = str_replace("\n", '\n', answer($kind, $source, $setup));
    $spent = cpu_microseconds() - $start;
    echo "$number $spent $line\n";
}
