#![deny(unused_must_use)]

fn main() {
    slashfmt::fmt_placeholders!("{1}", 1);
}
