use slashfmt::fmt_shell;

fn main() {
    let (text, script) = ("a", fmt_shell!("ls").unwrap());
    let _ = fmt_shell!("timeout 5 {script}");
    let _ = fmt_shell!("sh -c {script:.3}");
    let _ = fmt_shell!("python3 -c {script}");
    let _ = fmt_shell!("ssh a ssh b ssh c ssh d ssh e ssh f ssh g ssh h cat {text}");
    let _ = fmt_shell!();
}
