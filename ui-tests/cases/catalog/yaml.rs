mod messages {
    slashfmt::catalog!("catalog/yaml", source = "en", macro_name = "t");
}

fn main() {}
