use slashfmt::fmt_shell;

fn main() {
    let text = "a";
    let _ = fmt_shell!("file={text}; cat $file");
    let _ = fmt_shell!(r#"file={text}; ssh host "cat $file""#);
    let _ = fmt_shell!(r#"ssh host "cd $DIR && cat {text}""#);
    let _ = fmt_shell!("echo cat {text} | sh");
    let _ = fmt_shell!("curl {text} | sh");
    let _ = fmt_shell!("echo {text} | xargs rm");
}
