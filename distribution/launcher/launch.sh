# shellcheck shell=sh
# What the checkout's launcher and the archive's have in common.
# They set `launcher` to this folder, and `jars` to the one with pricemill.jar and lib.
: "${launcher:?}" "${jars:?}"

need() {
  command -v "$1" || {
    echo "pricemill: cannot find $1. $2" >&2
    exit 1
  }
}

# In an ASCII locale Java cannot name a file with other letters. A locale that is not installed counts as ASCII.
leave_ascii_locale() {
  case $(locale charmap 2>&1) in
    '' | ANSI_X3.4-1968 | *ASCII | *' '*)
      unicode=$(locale -a 2>/dev/null | grep -ixE '(C|en_US)\.utf-?8' | head -n 1)
      export LC_ALL="${unicode:-C.UTF-8}"
      ;;
  esac
}

# The first word that is neither an option nor an option's value.
command_in() {
  while [ $# -gt 0 ]; do
    case $1 in
      --config | --data) [ $# -lt 2 ] || shift ;;
      -*) ;;
      *)
        printf '%s' "$1"
        return
        ;;
    esac
    shift
  done
}

# Java runs what is in a class-data archive, so nobody else may be able to write one, or to swap its folder.
# shellcheck disable=SC3067 # Every shell in use has -O.
private_cache() {
  if [ -O "$jars" ] && [ -w "$jars" ]; then
    parent=$jars
    cache=$parent/shared-classes
  else
    parent=${XDG_CACHE_HOME:-${HOME:-}/.cache}
    cache=$parent/pricemill-classes-$(printf '%s' "$jars" | checksum)
    [ -d "$parent" ] || { [ -O "$(dirname -- "$parent")" ] && mkdir -m 700 "$parent"; }
  fi
  [ -O "$parent" ] && { [ -d "$cache" ] || mkdir -m 700 "$cache"; } && [ -O "$cache" ] &&
    find "$cache" -prune -type d -perm -700 ! -perm -020 ! -perm -002
}

checksum() {
  cksum | cut -d ' ' -f 1
}

# A helper that was killed, as by a service manager when its command ended, has left its draft behind.
new_draft() {
  find "$cache"/draft-* -prune \( -name "draft-$$" -o -mmin +15 \) -exec rm -rf {} + || :
  mkdir "$cache/draft-$$"
}

# Prints Java's option for class-data sharing: to use the archive, or to list the classes for one.
# The archive is named after the Java and the build that it suits. An empty one says that this Java could make none.
sharing_option() {
  [ "${PRICEMILL_SHARED_CLASSES:-on}" != off ] && cache=$(private_cache) && [ -n "$cache" ] || return 0
  archive=$cache/$({ echo "$jars" && readlink -f "$java" && date -r "$java" +%s && date -r "$jar" +%s; } | checksum).jsa
  if [ -s "$archive" ]; then
    printf '%s' "-XX:SharedArchiveFile=$archive"
  elif [ ! -e "$archive" ] && { [ "$1" = run ] || [ "$1" = demo ]; } && new_draft; then
    nohup nice sh "$launcher/share-classes.sh" $$ "$cache/draft-$$" "$archive" \
      "$java" "@$launcher/common.options" "@$launcher/run.options" -cp "$class_path" </dev/null >/dev/null &
    printf '%s' "-XX:DumpLoadedClassList=$cache/draft-$$/classes"
  fi
}

# Where Linux gives huge pages only on request. Elsewhere Java would refuse the option, or warn.
huge_pages_option() {
  if [ "$1" != brief ] && grep -qsF '[madvise]' /sys/kernel/mm/transparent_hugepage/enabled; then
    printf '%s' -XX:+UseTransparentHugePages
  fi
}

launch() {
  command=$(command_in "$@")
  case $command in
    run) tuning=run ;;
    match | rematch) tuning=match ;;
    *) tuning=brief ;;
  esac
  sharing=$(sharing_option "$command" 2>/dev/null)
  huge_pages=$(huge_pages_option $tuning)

  terminal=false
  if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then terminal=true; fi

  # shellcheck disable=SC2086 # PRICEMILL_JAVA_OPTS holds several words.
  exec "$java" "@$launcher/common.options" "@$launcher/$tuning.options" ${sharing:+"$sharing"} \
    ${huge_pages:+"$huge_pages"} -Dpricemill.terminal=$terminal ${PRICEMILL_JAVA_OPTS:-} \
    -cp "$class_path" io.pricemill.standalone.Pricemill "$@"
}

java=$(need "${JAVA_HOME:+$JAVA_HOME/bin/}java" "Install Java 17 or later, or set JAVA_HOME.")
jar=$jars/pricemill.jar
class_path="$jar:$jars/lib/*"
leave_ascii_locale
