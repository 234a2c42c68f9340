// The option relaxes none of these.
mod messages {
    slashfmt::catalog!("catalog/bad_syntax", source = "en", faults = "fallback");
}

fn main() {}
