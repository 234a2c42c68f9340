mod messages {
    slashfmt::catalog!("catalog/other_shape", source = "en");
}

fn main() {}
