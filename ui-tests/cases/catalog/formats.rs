mod messages {
    slashfmt::catalog!("catalog/formats", source = "en", macro_name = "t");
}

fn main() {}
