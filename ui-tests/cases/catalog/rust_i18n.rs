mod messages {
    slashfmt::catalog!("catalog/rust_i18n", source = "en", syntax = "rust-i18n", macro_name = "t");
}

fn main() {}
