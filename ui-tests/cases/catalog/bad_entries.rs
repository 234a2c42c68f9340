// The option relaxes none of these.
mod messages {
    slashfmt::catalog!("catalog/bad_entries", source = "en", faults = "fallback");
}

fn main() {}
