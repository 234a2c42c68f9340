use slashfmt::escaper;

fn main() {
    let _ = escaper!([Htlm]);
    let _ = escaper!([Shell]);
    let _ = escaper!([sed_pattern]);
    let _ = escaper!(["Html"]);
    let _ = escaper!([MyLayer::Html]);
    let _ = escaper!([Bash]);
    let _ = escaper!([Sql]);
    let _ = escaper!([Cmd]);
    let _ = escaper!([Url]);
    let _ = escaper!([Toml]);
}
