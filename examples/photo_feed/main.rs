//! Prints a feed of shared photos in English, German or Russian, from Fluent files.
//!
//! ```sh
//! cargo run --example photo_feed --features system-locale
//! LANGUAGE=ru cargo run --example photo_feed --features system-locale
//! ```
//!
//! The system's language decides. The translations in `i18n/` are model-written.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

mod messages {
    slashfmt::catalog!(
        "examples/photo_feed/i18n",
        source = "en",
        macro_name = "t",
        missing = "deny"
    );
}
use messages::t;

/// Who shared, their gender, and how many photos in how many albums.
const FEED: [(&str, &str, u32, u32); 3] =
    [("Ana", "female", 1, 1), ("Boris", "male", 23, 2), ("Kim", "unknown", 1205, 21)];

const GIGABYTES_USED: f64 = 1536.27;

fn main() -> ExitCode {
    slashfmt::set_locale(&slashfmt::system_locale());
    match print(&mut io::stdout().lock()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn print(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", t!("feed.title"))?;
    for (name, gender, photos, albums) in FEED {
        writeln!(out, "{}", t!("shared", name, gender, photos, albums))?;
    }
    writeln!(out, "{}", t!("storage", size = GIGABYTES_USED))
}
