mod no_folder {
    slashfmt::catalog!("catalog/not_found/locale", source = "en");
}

mod a_file {
    slashfmt::catalog!("catalog/not_found/locales/de.toml", source = "en");
}

mod no_source {
    slashfmt::catalog!("catalog/not_found/locales", source = "en");
}

mod no_tag {
    slashfmt::catalog!("catalog/not_found/locales", source = "English");
}

mod no_files {
    slashfmt::catalog!("catalog/not_found", source = "en");
}

fn main() {}
