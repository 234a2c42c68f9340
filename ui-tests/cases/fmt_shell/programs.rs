use slashfmt::fmt_shell;

fn main() {
    let text = "a";
    let _ = fmt_shell!("git fetch origin {1}", "--upload-pack=reboot");
    let _ = fmt_shell!("sudo {text} file");
    let _ = fmt_shell!("git {text}");
    let _ = fmt_shell!("python3 {text}");
    let _ = fmt_shell!("export {text}=1");
}
