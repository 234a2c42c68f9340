use slashfmt::args;

fn main() {
    let _ = args![1, vec![2]];
    let _ = slashfmt::format("{1}", &(1, 2));
}
