use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([SqlIdentifier], "select '{1}'", "a");
    let _ = fmt_escaped!([SqlIdentifier], "select [{1}]", "a");
    let _ = fmt_escaped!([SqlIdentifier], "-- {1}", "a");
    let _ = fmt_escaped!([SqlIdentifier], "select * from app_{1}", "a");
    let _ = fmt_escaped!([SqlIdentifier], "do $$ drop table {1} $$", "a");
    let _ = fmt_escaped!([SqlIdentifier], ".import rows.csv {1}", "a");
    let _ = fmt_escaped!([SqlIdentifier], "select {1}", r"a\b");
    let _ = fmt_escaped!([MySqlIdentifier], "select `{1}`", "a");
}
