slashfmt::catalog!("locales", source = "en");

pub fn calls() {
    let _ = slashfmt::fmt_placeholders!("{1}", 1);
    let _ = slashfmt::template!("{1}");
    let _ = slashfmt::fmt_escaped!([Html], "{1}", 1);
    let _ = slashfmt::fmt_shell!("ls {1}", 1);
    let _ = slashfmt::fmt_html!("{1}", 1);
    slashfmt::write_html!(page, "{1}", 1);
    let _ = slashfmt::escaper!([Html]);
    let _ = slashfmt::escape_n!(1, core::any::type_name::<u8>());
}
