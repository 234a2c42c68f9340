//! Why a place in a command is refused, and what to write instead.

use slashfmt_core::escape::Reason;
use slashfmt_core::guards::COMMAND_WORD;

macro_rules! reasons {
    ($($name:ident: $summary:expr, $help:expr;)*) => {
        $(pub(super) static $name: Reason = Reason { summary: $summary, help: $help };)*
    };
}

/// What a demand for a guard carries. The guard has the reasons that a user sees.
pub(super) static GUARDED: Reason = COMMAND_WORD.reason;

const SEPARATE: &str = "that character would act on the argument's opening quote; remove it, or put it in quotes of its own";

// Where quotes don't work.
reasons! {
    QUOTES: "inside the template's own quotes",
        "use `fmt_shell!`, which closes and reopens them; or close them before the placeholder, since the argument brings its own";
    OTHER_QUOTES: "inside the template's own quotes",
        "the argument brings its own quotes; remove the template's, or close them before the placeholder";
    POWERSHELL_QUOTES: "inside the template's own quotes",
        "the argument brings its own quotes; remove the template's, and join any text in parentheses, as in `('Hello, ' + {1})`";
    INDEX: "in an index", "assign the value to a variable first, as in `set i {1}; echo $list[$i]`, which accepts only an integer";
    COMMENT: "in a comment",
        "remove the placeholder, or move it out of the comment";
    DOCUMENT: "in a here-document",
        "assign the value to a variable first, as in `name={1}`, and write `$name` in a here-document whose delimiter has no quotes";
    DELIMITER: "in the delimiter of a here-document", "write the delimiter in the template, as in `<<END`";
    FIXED_NAME: "in the name of a function or of a loop's variable", "write the name in the template";
    BACKTICKS: "between backticks", "write `$(…)` instead of the backticks";
    ARITHMETIC: "in arithmetic that is evaluated even in quotes",
        "do the arithmetic in Rust, or write `n={1}; echo $((n + 1))`, which accepts only an integer";
    SUBSCRIPT: "in a subscript or an offset",
        "assign the value to a variable first, as in `i={1}; list[$i]=x`; an index then accepts only an integer";
    PARAMETER: "in `${…}`", "assign the value to a variable first, and name that in double quotes";
    DESCRIPTOR: "after `>&`", "to send both outputs to a file, write `>{1} 2>&1`";
    AFTER_BACKSLASH: "right after an escape character", SEPARATE;
    AFTER_DOLLAR: "right after `$`", SEPARATE;
    AFTER_TILDE: "after a `~` or `=` that a shell may expand with it",
        "put that character in quotes; for a path in the home folder, write `~/{1}`";
    BRACKETS: "between the brackets of a wildcard", "put the brackets in quotes, as in `'['{1}']'`";
    BRACES: "between braces that fish expands", "put the braces in quotes, or write one word for each alternative";
    JOINED: "right beside other text, which PowerShell does not join into one word",
        "join the text in parentheses, as in `('a' + {1})`, or in Rust";
    SUBEXPRESSION: "in a `$(…)` inside a string or a word, which a `)` in the value would end",
        "assign the value to a variable first, as in `$name = {1}`, and write `$name` there";
    DOLLAR_STRING: "inside `$'…'` or `$\"…\"`", "close that string before the placeholder";
    LOST: "in a script with a construct that is unknown, unbalanced, nested too deeply, or not read alike by every shell",
        "write the marked construct in a simpler way";
    BYTE_ORDER_MARK: "in a script that starts with a byte order mark, which a shell may take for a part of its first word",
        "save the file as UTF-8 without a byte order mark";
    JOINED_LIST: "as a list that is only a part of a word, or is inside quotes",
        "make the list a word of its own; add any neighbouring text to each item in Rust";
    MISPLACED_LIST: "as a list in a place for one word",
        "a list may be empty or several words, so it belongs among a command's last arguments; here, remove the `...` and pass one value";
    TWO_GUARDS: "in a pattern's set or beside a delimiter, in a word that has other limits too",
        "move the placeholder to where the pattern has plain text, and write `/` as sed's delimiter";
}

// Layers.
reasons! {
    MISSING_LAYER: "in a script for another shell, which would read it as code",
        "use `fmt_shell!`, which escapes a value for every shell that reads it";
    NO_SHELL_LAYER: "in a shell command, without a layer for the shell",
        "put the shell's layer first, as in `pattern => [PosixShell, BasicRegex]`, and remove any quotes around the placeholder";
    EXTRA_LAYER: "where fewer shells read it than it has layers for, so it would arrive in quotes",
        "use `fmt_shell!`, which counts the shells; for a program that it does not know, pass a whole `Script`";
    TOO_DEEP: "where it would need more than 8 layers", "pass the value to the inner scripts as an argument, or build them with calls of their own";
    WILDCARD: "in a wildcard pattern, where `*` or `?` would match other text",
        "compare with `=` in fish or `-eq` in PowerShell; if it is meant as a pattern, write `{1:trusted}`";
    PATH_WILDCARD: "for a name in which PowerShell expands `*`, `?` and `[…]`",
        "write the cmdlet's full name and `-LiteralPath {1}`, or add the layer, as in `name => [Glob]`";
    REDIRECTED_WILDCARD: "after `>`, where PowerShell expands `*`, `?` and `[…]`", "write `| Out-File -LiteralPath {1}`";
    REGEX: "after `=~`, where zsh reads even quoted text as a regular expression",
        "to look for the text, write `[[ $text == *{1}* ]]`; or write `re={1}; [[ $text =~ $re ]]` with `value => [ExtendedRegex]`";
    DOTNET_REGEX: "in a regular expression", "add the layer, as in `value => [Regex]`";
    DOTNET_REPLACEMENT: "in a replacement, where `$` names a group", "call the string's own method, as in `$text.Replace('old', {1})`";
}

// Options and programs.
reasons! {
    OPTION_NAME: "in the name of an option",
        "write the name in the template, as in `--name={1}` or `-x {1}`; if the value chooses the option, write `{1:trusted}`";
    CUT: "in text that is cut up, of which a part becomes an argument and could be an option",
        "write `--` before that argument, or cut the text in Rust";
    UNCERTAIN: "after a word that may or may not take the next one, so that it could be the command or the script",
        "write an option's value as `--name=value`, put `--` after the options, and put variables in double quotes";
    STORED_OPTION: "with an option that comes from a variable or an argument, and that takes code or moves the other words",
        "write that option in the command itself, where its value can be judged";
    PROGRAM_VARIABLE: "in a variable by which programs choose or load code",
        "write its value in the template; if you trust the value to choose that code, write `{1:trusted}`";
    OPERATOR: "in a test whose operator the template does not show", "write the operator in the template, as in `[ {1} = \"$x\" ]`";
    PROGRAM: "where it chooses the program or the code that runs",
        "write the name in the template; run a `Script` with `sh -c {1}`; if you trust the value to choose the program, write `{1:trusted}`";
    SUBCOMMAND: "where it chooses what the program does",
        "write the subcommand in the template; if you trust the value to choose it, write `{1:trusted}`";
    FILE_RUN: "for a file that is run", "write the file's name in the template; if you trust the value to choose it, write `{1:trusted}`";
    IMAGE: "for an image, which chooses the program that runs",
        "write the image's name in the template, as in `app:{1}`; if you trust the value to choose it, write `{1:trusted}`";
    VARIABLE_NAME: "for the name of a variable, and some variables choose code to run",
        "write the name in the template, as in `NAME={1}`; if you trust the value to choose it, write `{1:trusted}`";
    CONDITION: "where dash, which has no `[[`, would run it as a command",
        "write one `[ … ]` for each condition, as in `[ a = b ] || [ {1} = x ]`";
}

// Code.
reasons! {
    WHOLE_SCRIPT: "for a whole script",
        "build the script with `fmt_shell!`, and pass the `Script`; if the text is a script that you trust, write `{1:trusted}`";
    WHOLE_COMMAND: "for a whole command",
        "build the command with `fmt_shell!`, and pass the `Script`; if it names a program that you trust, write `{1:trusted}`";
    WHOLE_CODE: "for a whole script or command, in a language other than the POSIX shell's",
        "write the code in the template; if the text is code that you trust, write `{1:trusted}`";
    FOREIGN: "inside code for another program",
        "pass it as an argument or in the environment, as in `python3 -c 'import sys; print(sys.argv[1])' {1}`, `jq --arg v {1} '$v'`, or `psql -v v={1}` with `:'v'` in its input";
    SPLIT: "in a command that this program splits or quotes again, in a way of its own",
        "run the command without it: for sudo, leave out `-i` and `-s`, as in `sudo -u app tool {1}`; for scp, leave out `-O`; for `rsync -e`, set the option in ssh's configuration; for npm, write `npx tool {1}`";
    AWK: "inside code for awk", "pass it in the environment, as in `v={1} awk '$1 == ENVIRON[\"v\"]'`";
    PERL: "inside code for Perl", "pass it in the environment, as in `v={1} perl -pe 's/old/$ENV\\{v\\}/'`";
    PERL_FILE: "for a file of `perl -n` or `perl -p`, which run a name that ends in `|`", "write `< {1}`";
    RUNS_TEXT: "in data for a script of awk or Perl that runs or loads text", "run that command from the shell instead, with the value as its argument";
    SED_RUNS: "in the input of a sed script that may run it", "remove the script's `e`, and write all of its commands in the template";
    SED_VARIABLE: "in a variable or an output that becomes a part of sed's script",
        "put the placeholder itself in the script, and use `fmt_shell!`, as in `sed 's/old/{1}/'`";
    OTHER_SHELL: "inside a script for fish or PowerShell", "pass it as an argument or in a variable, as in `fish -c 'cat -- $argv[1]' -- {1}`";
    CMDLET: "in text that PowerShell runs, or splits into a command", "call the program with `&`, as in `& 'tool' {1}`";
    BUILTIN: "in an argument that this builtin may evaluate", "work out the result in Rust, or pass an integer";
    MAKE: "in a variable for make, which expands `$(…)` in it, and pastes it into commands", "write the value to a file that the recipe reads";
    SETTING: "in a setting that may name a command", "write the setting in the template, or use an option that takes plain text, as in `ssh -l {1}`";
    DIRECTIVES: "in a format or a list of options, where the program would act on it",
        "write the option's whole value in the template; to print a value, use `printf %s {1}`, and give one to a linker as a word of its own, as in `-Xlinker -rpath -Xlinker {1}`";
    CONNECTION: "in a connection string, to which it could add another server",
        "give each part by itself, as in `psql -h db -U app -d {1}`, and a password in `PGPASSWORD`";
    SENTENCE: "in a sentence for a program that slashfmt does not know, which may run it as a command",
        "if it is a command, build it with its own `fmt_shell!`; if it is a message, with `fmt_placeholders!`; then pass the result as one value";
    GUESSED: "in what looks like a script, for a program that slashfmt can't be sure of",
        "build that script with its own `fmt_shell!`, and pass the `Script` as one word";
    TYPED: "in text that this program edits or types before a shell reads it",
        "pass the value in the environment, as in `tmux new-session -e file={1} 'cat -- \"$file\"'`";
    REWRITTEN: "in a script that `find` or `xargs` edits before a shell reads it",
        "pass values and names as arguments, as in `find . -exec sh -c 'cp -- \"$1\" \"$2\"' sh \\{\\} {1} ';'`";
    MARKER: "in a command in which `xargs` replaces some text", "write `-I \\{\\}`, against which a value is checked";
    ALIAS: "in an alias, whose text a shell reads again", "write a function, as in `file={1}; show() { cat -- \"$file\"; }`";
    RUN_VARIABLE: "in a variable that shells or programs run",
        "name another variable in it, as in `key={1} GIT_SSH_COMMAND='ssh -i \"$key\"' git fetch`";
    FORMAT: "in or after a format whose `%` conversions the template does not show", "write the whole format in the template, as in `printf 'Hello %s' {1}`";
}

// Values that travel.
reasons! {
    UNQUOTED: "in text that is later expanded without quotes, and so split into words or taken for a wildcard", "put the marked expansion in double quotes";
    INDIRECT: "in a variable that is reached through a name reference or an expansion flag", "name the variable itself, in double quotes, as in `\"$file\"`";
    FORWARDED: "in a command that runs through `\"$@\"`, an array, an alias or a pattern, so that its program is not known",
        "write the command where it runs; or build it with its own `fmt_shell!`, and write `retry() { eval \"$1\"; }; retry {script}`";
    EVALUATED: "in a variable or an output that becomes a part of a script",
        "put the placeholder itself in the script, and use `fmt_shell!`, as in `ssh host \"cat {1}\"`";
    AFTER_EXPANSION: "in a script, after text that an outer shell expands into it and that may open a quote",
        "make that text a placeholder too, or leave it for the inner shell to expand, in single quotes";
    FED: "in a command whose output is run as code", "check that output in Rust before it runs; if you trust all that the value can lead to, write `{1:trusted}`";
    PIPED: "in text that is piped or saved, and then run", "run it directly with `fmt_shell!`, as in `sh -c 'cat {1}'`";
    XARGS: "in the input of `xargs`, which splits it and reads its quotes", "make it an argument of the command, as in `rm -- {files...}`";
}
