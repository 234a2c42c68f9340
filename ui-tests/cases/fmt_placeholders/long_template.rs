use slashfmt::fmt_placeholders;

fn main() {
    let _ = fmt_placeholders!(
        "Dear {1},
    we have looked into the matter with all of the care that it deserves, {a+bc}, and will write again once we know more than we do today.
    Regards",
        "Ana",
    );
}
