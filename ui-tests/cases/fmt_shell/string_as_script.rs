use slashfmt::fmt_shell;

fn main() {
    let text = format!("ls {}", 1);
    let _ = fmt_shell!("ssh host {text}");
    let _ = fmt_shell!("cd /srv && {text}");
}
