mod messages {
    slashfmt::catalog!("catalog/source_shapes", source = "en");
}

fn main() {}
