// The test writes the other files of this folder.
mod messages {
    slashfmt::catalog!("catalog/unreadable", source = "en", faults = "fallback");
}

fn main() {}
