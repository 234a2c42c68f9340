mod messages {
    slashfmt::catalog!("catalog/dropped", source = "en");
}

fn main() {}
