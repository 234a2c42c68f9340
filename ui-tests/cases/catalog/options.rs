mod no_folder {
    slashfmt::catalog!();
}

mod no_literal {
    slashfmt::catalog!(concat!("loc", "ales"), source = "en");
}

mod no_source {
    slashfmt::catalog!("locales");
}

mod unknown_option {
    slashfmt::catalog!("locales", source = "en", fallback = "de");
}

mod unknown_values {
    slashfmt::catalog!("locales", source = "en", syntax = "arb", missing = "warn");
}

mod twice {
    slashfmt::catalog!("locales", source = "en", source = "de");
}

mod no_strings {
    slashfmt::catalog!("locales", source = en, unused = true);
}

mod no_name {
    slashfmt::catalog!("locales", "en");
}

fn main() {}
