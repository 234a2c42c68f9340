// The option relaxes none of these.
mod messages {
    slashfmt::catalog!("catalog/source_faults", source = "en", faults = "fallback");
}

fn main() {}
