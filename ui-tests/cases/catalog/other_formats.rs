mod gettext {
    slashfmt::catalog!("catalog/gettext_faults", source = "en", macro_name = "tr");
}
mod icu {
    slashfmt::catalog!("catalog/icu", source = "en", macro_name = "t", syntax = "icu");
}
mod i18next {
    slashfmt::catalog!("catalog/i18next", source = "en", macro_name = "t", syntax = "i18next");
}
mod no_key {
    slashfmt::catalog!("catalog/icu", source = "en", syntax = "icu", keys = "tray.*");
}

fn main() {}
