use slashfmt::fmt_escaped;

fn main() {
    let (file, files) = (std::path::PathBuf::new(), vec!["a"]);
    let _ = fmt_escaped!([PosixShell], "ls {file}");
    let _ = fmt_escaped!([PosixShell], "ls {files}");
    let _ = fmt_escaped!([PosixShell], "ls {file...}");
    let _ = fmt_escaped!([PosixShell], "ls {:path}", 1_u8);
}
