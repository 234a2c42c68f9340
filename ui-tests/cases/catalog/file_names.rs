mod messages {
    slashfmt::catalog!("catalog/file_names", source = "en");
}

fn main() {}
