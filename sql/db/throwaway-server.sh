#!/bin/bash
# usage: throwaway-server.sh postgresql|mariadb|mysql
#
# Starts a server in a private folder, on a socket there and on no port, and prints "ready DSN",
# "absent WHY" or "failed WHY". When standard input closes, as it does however the caller ends, it
# stops the server and removes the folder.
set -u
dialect=$1
PATH=$PATH:/usr/sbin
trap '' PIPE INT HUP

absent() {
  echo "absent $1"
  exit 0
}

case $dialect in
  postgresql)
    # Debian keeps these off the path.
    binary=$(command -v initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
    [ -x "$binary" ] || absent "no initdb is installed (Debian: postgresql)"
    binaries=$(dirname "$(realpath "$binary")")
    ;;
  mariadb)
    binary=$(command -v mariadbd) || absent "no mariadbd is installed (Debian: mariadb-server)"
    ;;
  mysql)
    # MariaDB installs a mysqld too.
    binary=$(type -ap mysqld | while read -r each; do
      "$each" --version | grep -q MariaDB || echo "$each"
    done | head -n 1)
    [ -n "$binary" ] || absent "MySQL's mysqld is not on PATH (conda-forge: mysql-server)"
    ;;
esac

folder=$(mktemp -d -t "selfuzz-$dialect.XXXXXX" 2>&1) || { echo "failed $folder"; exit 1; }
server=
stop=KILL
clean_up() {
  [ -z "$server" ] || { kill -s "$stop" "$server" && wait "$server"; } 2>/dev/null
  rm -rf "$folder"
}
trap clean_up EXIT
trap exit TERM
cd "$folder" || exit

fail() {
  echo "failed $(tail -n 5 log | tr '\n' ' ')"
  exit 1
}

# The servers refuse to run as root, or should.
as_owner=(env)
if [ "$(id -u)" = 0 ]; then
  chown nobody "$folder"
  as_owner=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
fi

small=(--datadir="$folder/data" --tmpdir="$folder" --innodb-buffer-pool-size=32M
  --innodb-flush-log-at-trx-commit=0 --innodb-doublewrite=0 --innodb-use-native-aio=0)
private=(--skip-networking --socket="$folder/socket" --pid-file="$folder/pid" --skip-log-bin
  --secure-file-priv="$folder")
dsn="mysql:unix_socket=$folder/socket;user=root"
is_ready() { grep -qs 'ready for connections' log; }

case $dialect in
  postgresql)
    # A linguistic collation, as most installations have: under C, a missing COLLATE does not show.
    "${as_owner[@]}" "$binary" --no-sync --auth=trust --username=selfuzz --encoding=UTF8 \
      --locale=C.UTF-8 --locale-provider=icu --icu-locale=en data >log 2>&1 || fail
    "${as_owner[@]}" "$binaries/postgres" -D data -k "$folder" -p 5432 -F -c listen_addresses= \
      -c log_min_messages=fatal -c log_min_error_statement=panic </dev/null >log 2>&1 &
    stop=QUIT
    dsn="pgsql:host=$folder;port=5432;dbname=postgres;user=selfuzz"
    is_ready() { grep -qs '^ready' data/postmaster.pid; }
    ;;
  mariadb)
    # The folder is the only lock, so the slow creation of grant tables can be left out.
    "${as_owner[@]}" mkdir data
    "${as_owner[@]}" "$binary" --no-defaults "${small[@]}" "${private[@]}" --skip-grant-tables \
      --innodb-log-file-size=8M </dev/null >log 2>&1 &
    ;;
  mysql)
    "${as_owner[@]}" "$binary" --no-defaults --initialize-insecure "${small[@]}" >log 2>&1 || fail
    "${as_owner[@]}" "$binary" --no-defaults "${small[@]}" "${private[@]}" --mysqlx=OFF \
      --performance-schema=OFF </dev/null >log 2>&1 &
    ;;
esac
server=$!

until is_ready; do
  if ! kill -0 "$server" 2>/dev/null || [ "$SECONDS" -gt 300 ]; then fail; fi
  sleep 0.05
done
echo "ready $dsn"
read -r _
