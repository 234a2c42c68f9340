//! Programs that take code or settings in a language of their own.

use slashfmt_core::guards::command::test;

use super::{ALL_CODE, line};
use crate::commands::role::Role::{
    Attached, Awk, AwkOperand, Code, Flag, Loaded, Perl, Sed, Setting, Target, Tested, Text, Then,
    Unknown,
};
use crate::commands::role::{
    FILTERS, INTERPRETER, ORDERED, PLUS, Program, RUNS_INPUT, Role, STOPS, STRICT,
};

const RUNS: u16 = INTERPRETER | ORDERED | STRICT | RUNS_INPUT;
const SCRIPT_FILE: &[Role] = &[Loaded, Unknown];

#[rustfmt::skip]
pub(super) fn find(name: &str) -> Option<Program> {
    match name {
        "sed" | "gsed" => line(INTERPRETER | STRICT | FILTERS, &[Sed, Text], &[(Flag, "bEnrsuz --quiet --silent --regexp-extended --null-data --separate --posix --sandbox --unbuffered --follow-symlinks"), (Attached(&Text), "i --in-place"), (Sed, "e --expression"), (Loaded, "f --file"), (Text, "l --line-length")]),
        "awk" | "gawk" | "mawk" | "nawk" => line(INTERPRETER | ORDERED | STRICT | FILTERS, &[Awk, AwkOperand], &[(Flag, "bcnMPS --posix --sandbox"), (Awk, "e --source"), (Loaded, "fE --file --exec"), (AwkOperand, "v --assign"), (Tested(test::BACKSLASH), "F --field-separator"), (Role::Program, "ilW --include --load")]),
        "perl" => line(RUNS | FILTERS, &[Loaded, Text], &[(Flag, "0123456789acflnpsStTuUwWX"), (Perl, "eE"), (Attached(&Text), "iCx"), (Attached(&Code), "dDFmMV"), (Role::Program, "I")]),
        "python" | "pypy" | "py" => line(RUNS | STOPS, SCRIPT_FILE, &[(Flag, "3bBdEiIOPqsSuvx"), (Code, "c"), (Loaded, "m"), (Role::Program, "WX")]),
        "node" | "nodejs" => line(RUNS, SCRIPT_FILE, &[(Flag, "ci --no-warnings --enable-source-maps --inspect --test --watch"), (Code, "ep --eval --print -pe"), (Role::Program, "r --require --import --loader --env-file")]),
        "bun" | "deno" => line(ORDERED, &[Role::Subcommand("deno")], &[(Code, "ep --eval --print")]),
        "ruby" => line(RUNS, SCRIPT_FILE, &[(Flag, "acdlnpsSvw"), (Code, "e"), (Attached(&Code), "0FiWx"), (Text, "CE"), (Role::Program, "rI")]),
        "php" => line(RUNS, SCRIPT_FILE, &[(Flag, "ln"), (Code, "rBRE"), (Loaded, "fF"), (Setting, "d"), (Role::Program, "cz"), (Text, "St")]),
        "lua" | "luajit" | "osascript" | "Rscript" | "julia" | "groovy" => line(RUNS, SCRIPT_FILE, &[(Code, "e --eval"), (Role::Program, "l")]),
        "csh" | "tcsh" | "nu" | "expect" | "tclsh" | "xonsh" | "elvish" => line(RUNS, SCRIPT_FILE, &[(Flag, "efilx"), (Code, "c --commands")]),
        "pwsh" | "powershell" => line(RUNS_INPUT, ALL_CODE, &[(Flag, "-NoProfile -NonInteractive -NoLogo -Command -c"), (Text, "-ExecutionPolicy -WorkingDirectory"), (Then(&[Loaded, Tested(test::OPTION | test::LONG_DASH)]), "-File -f")]),
        "cmd" => line(RUNS_INPUT | ORDERED, &[Role::Subcommand("cmd")], &[]),
        "wsl" | "bc" | "dc" | "ed" => line(RUNS_INPUT, ALL_CODE, &[]),
        "jq" | "gojq" | "jaq" => line(INTERPRETER | STRICT, &[Code, Text], &[(Flag, "aCcejMnRrSs --raw-output --compact-output --null-input --slurp --raw-input --exit-status --sort-keys --tab --args --jsonargs"), (Then(&[Loaded, Text]), "f --from-file"), (Role::Named, "--arg --argjson --slurpfile --rawfile"), (Text, "--indent"), (Role::Program, "L")]),
        "sqlite" | "duckdb" => line(STRICT | RUNS_INPUT, &[Text, Code], &[(Flag, "-batch -bail -csv -json -line -list -column -header -noheader -readonly -safe"), (Text, "-separator -nullvalue -newline"), (Code, "-cmd -c"), (Role::Program, "-init")]),
        "psql" => line(RUNS_INPUT, &[Role::Database], &[(Flag, "AqtwX1"), (Code, "c --command"), (Loaded, "f --file"), (Role::Database, "d --dbname"), (Text, "FhLpPRTU --host --port --username --log-file --pset --field-separator --record-separator"), (Role::Field(0), "v --set --variable"), (Tested(test::PIPE), "o --output")]),
        "pg_dump" => line(0, &[Role::Database], &[(Flag, "aBbCcOsvwx"), (Role::Database, "d --dbname"), (Text, "EefFhjNnpTtUZ --file --format --host --port --username --schema --table")]),
        "pg_restore" => line(0, &[Text], &[(Flag, "1aCcelOsvwx"), (Role::Database, "d --dbname"), (Text, "fFhjLNnptU --host --port --username")]),
        "mysql" | "mariadb" => line(RUNS_INPUT, &[Text], &[(Flag, "BNs"), (Code, "e --execute --init-command --pager"), (Text, "uhPDS"), (Attached(&Text), "p"), (Role::Program, "--defaults-file --defaults-extra-file --plugin-dir")]),
        "make" | "gmake" => line(0, &[Target], &[(Flag, "BeiknqrRsStw"), (Text, "CoW --directory"), (Attached(&Text), "jlO"), (Loaded, "f --file --makefile"), (Code, "E --eval"), (Role::Program, "I --include-dir")]),
        "gdb" | "lldb" => line(0, &[Role::Program], &[(Code, "o -ex -iex --eval-command --one-line"), (Loaded, "xs --command"), (Text, "p --pid"), (Then(&[Role::Command]), "--args --")]),
        "vi" | "vim" | "nvim" | "view" | "ex" | "less" | "more" | "nano" => line(PLUS, &[Text], &[(Code, "c --cmd"), (Loaded, "Su")]),
        _ => None,
    }
}
