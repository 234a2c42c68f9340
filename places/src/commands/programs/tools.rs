//! Everyday programs, whose operands are data.

use slashfmt_core::guards::command::test;

use super::{ALL_CODE, line};
use crate::commands::role::Role::{
    Attached, Code, Command, Copied, Flag, Loaded, Pair, Saved, Script, Setting, Subcommand,
    Tested, Text, Unknown, Word,
};
use crate::commands::role::{BUNDLES, COPIES, FILTERS, ORDERED, PRINTS, Program, Role, STRICT};
use crate::commands::tree::Shell;

const SH: Role = Script(Shell::Posix);

#[rustfmt::skip]
pub(super) fn find(name: &str) -> Option<Program> {
    match name {
        "ls" | "rm" | "rmdir" | "mkdir" | "touch" | "chmod" | "chown" | "chgrp" | "stat" | "file" | "du" | "df" | "wc" | "cmp" | "diff"
        | "mkfifo" | "mktemp" | "truncate" | "shred" | "unlink" | "gzip" | "gunzip" | "zcat" | "bzip" | "xz" | "zstd" | "unzip"
        | "md5sum" | "sha1sum" | "sha256sum" | "sha512sum" | "shasum" | "cksum" | "base" | "od" | "xxd" | "id" | "sleep"
        | "seq" | "ping" | "dig" | "host" | "logger" | "notify-send" | "wall" | "say" | "pgrep" | "pkill" | "killall" | "printenv"
        | "apt-cache" | "apk" | "brew" | "systemctl" | "journalctl" | "service" | "useradd" | "usermod" => line(0, &[Text], &[]),
        "kill" => line(0, &[Tested(test::DASH)], &[(Text, "ns")]),
        "apt" | "apt-get" => line(0, &[Text], &[(Code, "o --option"), (Role::Program, "c --config-file")]),
        "dnf" | "yum" => line(0, &[Text], &[(Setting, "--setopt"), (Role::Program, "c --config")]),
        "pacman" => line(0, &[Text], &[(Role::Program, "--config --hookdir")]),
        "date" => line(0, &[Text], &[(Flag, "uR"), (Text, "dr --date --reference")]),
        "cp" | "mv" | "ln" | "install" => line(0, &[Copied], &[(Text, "t --target-directory"), (Role::Program, "--strip-program")]),
        "basename" | "dirname" | "realpath" | "readlink" | "which" | "type" | "yes" | "expr" => line(PRINTS, &[Text], &[]),
        "cat" => line(COPIES, &[Text], &[]),
        "tee" => line(COPIES, &[Saved], &[]),
        "head" | "tail" => line(FILTERS, &[Text], &[(Flag, "0123456789fFqvz"), (Text, "cn --lines --bytes")]),
        "cut" => line(FILTERS, &[Text], &[(Flag, "sz"), (Text, "bcdf")]),
        "sort" => line(FILTERS, &[Text], &[(Flag, "bdfghnMrRsuVz"), (Text, "kStT"), (Saved, "o --output"), (Role::Program, "--compress-program")]),
        "uniq" | "tr" | "rev" | "tac" | "paste" | "fold" | "fmt" | "nl" | "shuf" | "comm" | "join" | "column" | "iconv" | "envsubst" => line(FILTERS, &[Text], &[]),
        "split" => line(0, &[Text], &[(SH, "--filter")]),
        "grep" | "egrep" | "fgrep" | "zgrep" => line(FILTERS, &[Text], &[(Flag, "abcEFGHhIiLlnoPqRrsvwxZz"), (Text, "ABCefm --regexp --file --include --exclude --exclude-dir")]),
        "rg" => line(FILTERS, &[Text], &[(Flag, "acFHIiLlNnoPqSsuvwxz"), (Text, "ABCefgmrtT --regexp --glob"), (Role::Program, "--pre --hostname-bin")]),
        "tar" | "gtar" | "bsdtar" => line(BUNDLES, &[Text], &[(Flag, "AacdhJjkmOoPprStuvxZz"), (Text, "bCfgHKLNTVX --file --directory --exclude"), (SH, "IF --to-command --use-compress-program --info-script --new-volume-script"), (Code, "--checkpoint-action --transform --xform"), (Role::Program, "--rsh-command --rmt-command")]),
        "zip" => line(0, &[Text], &[(Code, "-TT --unzip-command")]),
        "rsync" => line(0, &[Copied], &[(Flag, "AacDgHhilnoPpqRrStuvXxz"), (Text, "--exclude --include"), (Role::Split, "eM --rsh --rsync-path --remote-option")]),
        "scp" | "sftp" => line(0, &[Copied], &[(Flag, "346BCpqrTv"), (Role::Then(&[Role::Split]), "O"), (Text, "cilP"), (Setting, "o"), (Role::Program, "DFS"), (Loaded, "b"), (Tested(test::OPTION), "J")]),
        "curl" => line(0, &[Role::Ranged], &[(Flag, "46fGgIiJkLlNnOqRSsv --globoff"), (Role::Ranged, "T --upload-file --url"), (Text, "mux --user --data-raw --form-string"), (Tested(test::LINE), "AberX --user-agent --range --cookie --referer --request --request-target --oauth2-bearer"), (Tested(test::AT | test::LINE), "H --header --proxy-header"), (Tested(test::AT), "d --data --data-binary --data-ascii --json"), (Role::Directives, "w --write-out"), (Role::Field(test::FORM | test::FORM_TEXT), "F --form"), (Role::Field(0), "--data-urlencode --url-query"), (Saved, "o --output"), (Loaded, "K --config")]),
        "wget" => line(0, &[Text], &[(Flag, "cNqrSv"), (Text, "PU --header"), (Saved, "O --output-document"), (Code, "e --execute"), (Role::Program, "--config --use-askpass")]),
        "cc" | "cxx" | "gcc" | "g++" | "c++" | "clang" | "clang++" => line(0, &[Tested(test::NAME_AT | test::OPTION)], &[(Tested(test::AT), "DILlU"), (Tested(test::NAME_AT), "o"), (Attached(&Role::Directives), "W"), (Role::Program, "B -wrapper -fplugin -specs")]),
        "cargo" | "npm" | "pnpm" | "yarn" => line(ORDERED, &[Subcommand("cargo")], &[(Code, "--config")]),
        "npx" | "uvx" => line(ORDERED | STRICT, &[Command], &[(Flag, "y --yes"), (SH, "c --call"), (Role::Program, "p --package --from --with")]),
        "git" => line(ORDERED | STRICT, &[Subcommand("git")], &[(Flag, "pP --no-pager --paginate --bare --literal-pathspecs --no-optional-locks --no-replace-objects"), (Text, "C --git-dir --work-tree --namespace"), (Setting, "c"), (Attached(&Role::Program), "--exec-path"), (Role::Program, "--config-env")]),
        _ => None,
    }
}

#[rustfmt::skip]
pub(super) fn subcommand(parent: &str, name: &str) -> Option<Program> {
    match (parent, name) {
        ("git", "commit" | "tag" | "merge" | "stash" | "notes") => line(0, &[Text], &[(Flag, "aefnqv"), (Text, "mF --message --file --author --date")]),
        ("git", "clone") => line(0, &[Text], &[(Flag, "lnqsv"), (Text, "bo --branch --origin --depth"), (Setting, "c --config"), (SH, "u --upload-pack"), (Role::Program, "--template")]),
        ("git", "fetch" | "pull" | "push" | "ls-remote" | "archive") => line(0, &[Text], &[(SH, "--upload-pack --receive-pack --exec")]),
        ("git", "rebase" | "difftool") => line(0, &[Text], &[(SH, "x --exec --extcmd")]),
        ("git", "grep") => line(0, &[Text], &[(Flag, "cEFiIlnqvw"), (Text, "ef"), (Attached(&Code), "O --open-files-in-pager")]),
        ("git", "log" | "show" | "shortlog" | "rev-list") => line(0, &[Text], &[(Flag, "0123456789p"), (Text, "nGS --grep --author --since --until")]),
        ("git", "add" | "rm" | "mv" | "diff" | "status" | "checkout" | "switch" | "restore" | "reset" | "branch" | "blame" | "ls-files" | "apply" | "clean" | "worktree" | "remote" | "cherry-pick" | "revert" | "describe" | "cat-file") => line(0, &[Text], &[]),
        ("git", "init") => line(0, &[Text], &[(Role::Program, "--template")]),
        ("git", "config") => line(0, &[Pair], &[(Text, "f --file"), (Role::Then(&[Text]), "--get --get-all --unset --unset-all")]),
        ("git", "filter-branch" | "send-email" | "instaweb") => line(0, &[Code], &[]),
        ("git", "bisect" | "submodule") => line(ORDERED, &[Subcommand("git *")], &[]),
        ("git *", "run") => line(ORDERED, &[Command], &[]),
        ("git *", "foreach") => line(ORDERED, ALL_CODE, &[]),
        ("deno", "eval") => line(0, &[Code, Unknown], &[]),
        ("deno", "run" | "x") => line(ORDERED, &[Loaded, Unknown], &[]),
        ("string", "match") => line(FILTERS | PRINTS, &[Role::Wildcard, Text], &[(Flag, "aegilnqv"), (Role::Then(&[Role::Regex, Text]), "r --regex")]),
        ("string", "replace") => line(FILTERS | PRINTS, &[Text], &[(Flag, "afiq"), (Role::Then(&[Role::Regex, Code, Text]), "r --regex")]),
        ("string", _) => line(FILTERS | PRINTS, &[Text], &[]),
        ("docker" | "compose", "cp" | "rm" | "rmi" | "pull" | "push" | "logs" | "start" | "stop" | "restart" | "kill" | "inspect" | "tag" | "build" | "images" | "save") => line(0, &[Word], &[]),
        _ => None,
    }
}
