//! Scripts of the kinds that programs generate. Each `§` in them takes any text, and `‡` is trusted.

use crate::commands::Macro;
use crate::programs;

/// Each with a shell that can parse it.
const SCRIPTS: [(&str, &str); 12] = [
    (
        "dash",
        r#"#!/bin/sh
# Installs the tool. Don't edit: it's generated.
set -eu
prefix=§
url=§
tmp="$(mktemp -d "${TMPDIR:-/tmp}/install.XXXXXX")"
trap 'rm -rf "$tmp"' EXIT INT
case "$(uname -s)-$(uname -m)" in
  Linux-x86_64|Linux-amd64) target=§ ;;
  Darwin-*) target=§ ;;
  *) echo "can't install on $(uname)" >&2; exit 1 ;;
esac
tries=0
until curl -fsSL "$url/$target" -o "$tmp/a.tgz"; do
  tries=$((tries + 1)); [ "$tries" -lt 3 ] || exit 1
done
tar -xzf "$tmp/a.tgz" -C "$prefix" -- §
printf 'installed %s in %s\n' § "$prefix"
"#,
    ),
    (
        "dash",
        r#"#!/bin/sh
case ":${PATH}:" in
    *:§:*) ;;
    *) export PATH=§:"$PATH" ;;
esac
"#,
    ),
    (
        "bash",
        r#"_tool() {
    local cur=${COMP_WORDS[COMP_CWORD]} prev="${COMP_WORDS[COMP_CWORD-1]}" i
    COMPREPLY=()
    for ((i = 1; i < ${#COMP_WORDS[@]}; i++)); do
        [[ ${COMP_WORDS[i]} == -- ]] && return 0
    done
    if [[ $cur == -* || $COMP_CWORD -eq 1 ]]; then
        mapfile -t COMPREPLY < <(‡ complete -- "$cur" 2>/dev/null)
    else
        COMPREPLY=( $(compgen -f -- "$cur") § )
    fi
}
complete -o nosort -F _tool -- §
"#,
    ),
    (
        "zsh",
        r#"#compdef tool
_tool() {
  local -a lines
  lines=("${(@f)$(‡ complete -- "${words[@]:1}")}")
  if (( ${#lines} )); then _describe 'values' lines; else _files -W §; fi
}
(( $+functions[compdef] )) && compdef _tool §
"#,
    ),
    (
        "bash",
        r#"_tool_hook() {
  local status=$?
  trap -- '' SIGINT
  eval "$(‡ export bash)"
  trap - SIGINT
  return $status
}
if [[ ";${PROMPT_COMMAND[*]:-};" != *";_tool_hook;"* ]]; then
  PROMPT_COMMAND="_tool_hook${PROMPT_COMMAND:+;$PROMPT_COMMAND}"
fi
export TOOL_HOME=§
"#,
    ),
    (
        "zsh",
        r#"function _tool_cd() {
  if [[ "$#" -eq 0 ]]; then builtin cd -- §
  elif [[ "$1" =~ ^[-+][0-9]+$ ]]; then builtin cd "$1"
  else
    \builtin local result
    result="$(\command ‡ query --exclude "$(pwd)" -- "$@")" && cd "${result}"
  fi
}
typeset -ga chpwd_functions
chpwd_functions=("${(@)chpwd_functions:#_tool_cd}" ‡)
"#,
    ),
    (
        "dash",
        r#"#!/bin/sh
# pre-commit: it's run by git
[ -n "${SKIP_HOOKS-}" ] && exit 0
root=`git rev-parse --show-toplevel`
if ! command -v § >/dev/null 2>&1; then
  cat >&2 <<-EOF
	The hook's program isn't installed; see $root/README.
	EOF
  exit 1
fi
git diff --cached --name-only -z | xargs -0 ‡ check --config "$root"/§
"#,
    ),
    (
        "dash",
        r#"#!/bin/sh
zero=$(git hash-object --stdin </dev/null | tr '[0-9a-f]' '0')
while read -r ref sha remote_ref remote_sha; do
  if [ "$remote_ref" = refs/heads/§ ] && [ "$sha" != "$zero" ]; then
    count=$(git rev-list --count --grep § "$remote_sha..$sha")
    test "$count" -gt 0 && { echo § >&2; exit 1; }
  fi
done
"#,
    ),
    (
        "bash",
        r#"#!/usr/bin/env bash
set -euo pipefail
here="$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" &>/dev/null && pwd)"
declare -a flags=(--config § --color)
while (($#)); do
  case $1 in
    -v|--verbose) flags+=(--log §); shift ;;
    --jobs=*) jobs=${1#*=}; shift ;;
    --) shift; break ;;
    *) break ;;
  esac
done
LD_LIBRARY_PATH=§${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} exec -a § "$here"/‡ "${flags[@]}" "$@"
"#,
    ),
    (
        "dash",
        r#"deactivate () {
    if [ -n "${_OLD_PATH:-}" ] ; then PATH="$_OLD_PATH"; export PATH; unset _OLD_PATH; fi
    hash -r 2> /dev/null
    [ ! "${1:-}" = "keep" ] && unset -f deactivate
}
deactivate keep
ENV_ROOT=§
export ENV_ROOT
_OLD_PATH="$PATH"
PATH="$ENV_ROOT/"§":$PATH"
"#,
    ),
    (
        "bash",
        r#"name=§
log() { printf '[%s] %s\n' "$(date +%T)" "$*" >>§; }
retry() {
  local left=$1; shift
  until "$@"; do (( --left > 0 )) || return 1; sleep $(( 2 ** left )); done
}
sudo tee /etc/systemd/system/§.service >/dev/null <<UNIT
[Unit]
Description=$name's service
UNIT
retry 3 systemctl restart ‡ || log "can't start" §
"#,
    ),
    (
        "bash",
        r#"declare -A seen=([main]=1)
exec 9>§
flock -n 9 || exit 0
find § -type f -name '*.log' -print0 | while IFS= read -r -d $'\0' file; do
  [[ -v seen[$file] || $file -ot § ]] && continue
  sed -e 's/[[:space:]]*$//' "$file" | awk '{ print $1 }' > §/"${file##*/}"
done
cat <<'DONE' | tee -a §
$(not run) `nor this`
DONE
"#,
    ),
];

#[test]
fn real_scripts_are_accepted() {
    super::assert_takes_text(&SCRIPTS.map(|(_, script)| script));
    if programs::installed(&super::SHELLS) {
        let folder = tempfile::tempdir().unwrap();
        for (shell, script) in SCRIPTS {
            let script = Macro::escaped(&[slashfmt::Layer::PosixShell])
                .fill(script, &["it's \"a) (b`"])
                .unwrap();
            let output = programs::run(folder.path(), &[shell, "-n"], &script);
            assert!(output.status.success(), "{script}\n{output:?}");
        }
    }
}
