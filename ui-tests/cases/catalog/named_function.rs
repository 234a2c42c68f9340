mod messages {
    slashfmt::catalog!("catalog/named_function", source = "en");
}

fn main() {}
