use slashfmt::manipulate;

fn main() {
    let message = "abc";
    let _ = manipulate!(message);
    let _ = manipulate!(b"abc");
    let _ = manipulate!(3, "abc");
}
