mod messages {
    slashfmt::catalog!("catalog/mangled", source = "en");
}

fn main() {}
