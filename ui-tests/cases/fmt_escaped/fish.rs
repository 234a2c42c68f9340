use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([Fish], "echo '{1}'", "a");
    let _ = fmt_escaped!([Fish], "# {1}", "a");
    let _ = fmt_escaped!([Fish], "echo $argv[{1}]", "a");
    let _ = fmt_escaped!([Fish], "cd ~{1}", "a");
    let _ = fmt_escaped!([Fish], "git-{1}", "a");
    let _ = fmt_escaped!([Fish], "fish -c 'cat '{1}", "a");
    let _ = fmt_escaped!([Fish], "cat >{1...}", ["a"]);
    let _ = fmt_escaped!([Fish], "echo a&b {1}", "a");
    let _ = fmt_escaped!([Fish], "{1} x", "eval");
    let _ = fmt_escaped!([Fish], "set {1} 1", "PATH[1]");
    let _ = fmt_escaped!([Fish], "math 1 + {1}", "2 * 3");
    let _ = fmt_escaped!([Fish], "printf {1}", "%s");
    let _ = fmt_escaped!([Fish], "bash {1}", "-c");
}
