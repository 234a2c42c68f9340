use slashfmt::fmt_shell;

fn main() {
    let text = "a";
    let _ = fmt_shell!("ls --{text}");
    let _ = fmt_shell!("docker run --odd image ls {text}");
    let _ = fmt_shell!("sed -n {text}p");
    let _ = fmt_shell!("awk '/{text}/'");
    let _ = fmt_shell!("python3 -c 'print({text})'");
    let _ = fmt_shell!("tool -x 'cat {text}'");
    let _ = fmt_shell!("tool ssh host cat {text}");
    let _ = fmt_shell!("tmux new-session 'cat {text}'");
    let _ = fmt_shell!(r"find . -exec sh -c 'cp \{\} {text}' ';'");
    let _ = fmt_shell!("git -c core.pager={text} log");
    let _ = fmt_shell!("printf 'Hello {text}'");
}
