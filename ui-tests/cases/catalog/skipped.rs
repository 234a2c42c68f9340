// The warning is denied, so that its words are tested.
#[deny(deprecated)]
mod messages {
    slashfmt::catalog!("catalog/skipped", source = "en", faults = "fallback");
}

fn main() {}
