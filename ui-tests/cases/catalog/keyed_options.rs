mod function_style {
    slashfmt::catalog!("locales", source = "en", html = "*", isolate = true, syntax = "rust-i18n");
}

mod no_names {
    slashfmt::catalog!("locales", source = "en", macro_name = "t!");
    slashfmt::catalog!("locales", source = "en", macro_name = "fn");
    slashfmt::catalog!("locales", source = "en", macro_name = t);
}

mod other_values {
    slashfmt::catalog!("locales", source = "en", isolate = "true", plurals = "loose", macroname = "t");
}

fn main() {}
