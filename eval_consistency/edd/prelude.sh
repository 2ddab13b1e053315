# Read by the shell before each check's command. It must also suit BusyBox's ash.
set -o pipefail

# A reader that stops early would kill the writer before it could pass or fail. So these read on to the
# end, or for 16 MB if there is none. One that is given a file leaves its input to the loop around it.
edd_read_on() {
  command "$@" || return
  local word pattern_due=
  if [ "$1" = grep ]; then pattern_due=yes; fi
  shift
  for word; do
    case $word in
      -[ef]?* | --regexp=* | --file=*) pattern_due= ;;
      -*) ;;
      *) if [ -n "$pattern_due" ]; then pattern_due=; elif [ -e "$word" ]; then return 0; fi ;;
    esac
  done
  if [ -p /dev/stdin ]; then command head -c 16000000 >/dev/null; fi
}
head() { edd_read_on head "$@"; }
grep() { edd_read_on grep "$@"; }

# These only supply text, so being cut off (status 141) is no failure of theirs.
edd_supply() {
  command "$@" && return
  local status=$?
  [ $status = 141 ] || return $status
}
yes() { edd_supply yes "$@"; }
seq() { edd_supply seq "$@"; }
cat() { edd_supply cat "$@"; }
tr() { edd_supply tr "$@"; }
