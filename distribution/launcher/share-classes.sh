# shellcheck shell=sh
# Makes a class-data archive in the background, of the classes that a running command lists in DRAFT/classes.
# Usage: share-classes.sh PID DRAFT ARCHIVE JAVA OPTIONS...
set -eu
pid=$1 draft=$2 archive=$3
shift 3
trap 'rm -rf "$draft"' EXIT

# Waits for the command to end. One that keeps going has loaded most of its classes after five minutes.
seconds_left=300
while kill -0 "$pid" && [ $seconds_left -gt 0 ]; do
  sleep 1
  seconds_left=$((seconds_left - 1))
done

# A command that never started the services has loaded too little.
grep -q KafkaMessageListenerContainer "$draft/classes" && [ ! -e "$archive" ] || exit 0

# The last line may be half written.
sed '$d' "$draft/classes" >"$draft/whole-lines"
"$@" -Xshare:dump "-XX:SharedClassListFile=$draft/whole-lines" "-XX:SharedArchiveFile=$draft/archive" || {
  # Killed, as for want of memory, it may do better next time.
  [ $? -ne 137 ] || exit 0
  rm -f "$draft/archive"
  : >"$draft/archive"
}

# Java trusts an archive's content, so it must be whole after a power cut too.
sync "$draft/archive"
mv "$draft/archive" "$archive"

# The archives of other builds, and the drafts of commands that were killed.
for other in "$(dirname -- "$archive")"/*; do
  [ "$other" = "$archive" ] || [ "$other" = "$draft" ] || rm -rf "$other"
done
