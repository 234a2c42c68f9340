mod messages {
    slashfmt::catalog!("catalog/too_deep/en", source = "en", macro_name = "t");
}

// The calls add no errors of their own.
fn main() {
    use messages::t;
    assert!(!t!("save").is_empty());
    println!("{}", messages::t!("greeting", name = "Ana"));
}
