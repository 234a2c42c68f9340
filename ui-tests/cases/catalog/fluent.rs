mod messages {
    slashfmt::catalog!("catalog/fluent", source = "en", macro_name = "t");
}

fn main() {}
