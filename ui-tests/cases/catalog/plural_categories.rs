mod messages {
    slashfmt::catalog!("catalog/plural_categories", source = "en");
}

fn main() {}
