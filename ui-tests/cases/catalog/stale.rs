// The warning is denied, so that its words are tested.
#[deny(deprecated)]
mod skipping {
    slashfmt::catalog!("catalog/stale", source = "en");
}

mod denying {
    slashfmt::catalog!("catalog/stale", source = "en", missing = "deny");
}

mod damaged {
    slashfmt::catalog!("catalog/damaged_lock", source = "en");
}

fn main() {}
