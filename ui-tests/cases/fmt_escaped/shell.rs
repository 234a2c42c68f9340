use slashfmt::fmt_escaped;

fn main() {
    let (text, list) = ("a", ["a"]);
    let _ = fmt_escaped!([PosixShell], "echo 'a {text}'");
    let _ = fmt_escaped!([PosixShell], "sh -c 'cat {text}'");
    let _ = fmt_escaped!([PosixShell], "ls # see {text}");
    let _ = fmt_escaped!([PosixShell], "cat <<END\n{text}\nEND");
    let _ = fmt_escaped!([PosixShell], "cat <<{text}");
    let _ = fmt_escaped!([PosixShell], "echo `cat {text}`");
    let _ = fmt_escaped!([PosixShell], "echo $(( {text} ))");
    let _ = fmt_escaped!([PosixShell], "list[{text}]=x");
    let _ = fmt_escaped!([PosixShell], r"echo $\{x:-{text}}");
    let _ = fmt_escaped!([PosixShell], "ls >&{text}");
    let _ = fmt_escaped!([PosixShell], "echo ${1}", text);
    let _ = fmt_escaped!([PosixShell], r"echo \\{text}");
    let _ = fmt_escaped!([PosixShell], r"echo $'\\'' {text}");
    let _ = fmt_escaped!([PosixShell], "ls src/{list...}");
    let _ = fmt_escaped!([PosixShell], "[ -f {list...} ]");
    let _ = fmt_escaped!([PosixShell], "exit {1}", "PATH[$(touch M)]");
    let _ = fmt_escaped!([PosixShell, PosixShell], "cat {text}");
    let _ = fmt_escaped!([], "grep -e {1} {2}", text => [BasicRegex], text => [PosixShell]);
}
