mod messages {
    slashfmt::catalog!("catalog/source_names", source = "en");
}

fn main() {}
