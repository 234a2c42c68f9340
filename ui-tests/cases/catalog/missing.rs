mod messages {
    slashfmt::catalog!("catalog/missing", source = "en", missing = "deny");
}

fn main() {}
