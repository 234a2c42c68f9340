use slashfmt::template;

static LITERAL: slashfmt::Template = template!("{0} {name}");
static CONSTANT: slashfmt::Template = template!(const { "total {1" });

fn main() {
    let _ = template!("{1}", 1);
}
