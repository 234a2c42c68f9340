//! A plural's form agrees with the count that the message prints.

mod messages {
    slashfmt::catalog!("catalog/counts", source = "en", macro_name = "t");
}
use messages::{Locale, t};

#[test]
fn the_printed_digits_choose_the_form() {
    for count in (0..300).map(|hundredths| f64::from(hundredths) / 100.0) {
        let digits = format!("{count:.0}");
        let noun = if digits == "1" { "hour" } else { "hours" };
        assert_eq!(t!(Locale::En, "hours", count), format!("{digits} {noun}"));
    }
    assert_eq!(t!(Locale::En, "miles", count = 1.0), "1.0 miles");
    assert_eq!(t!(Locale::En, "miles", count = 1), "1.0 miles");
    let days = [0.0, 0.4, 1.2, 1.6].map(|count| t!(Locale::En, "days", count));
    assert_eq!(days, ["today", "0 days", "a day", "2 days"]);
}

#[test]
fn a_form_without_the_count_is_only_for_one() {
    let seats = [0.0, 1.0, 1.5, 2.0].map(|count| t!(Locale::Fr, "seats", count));
    assert_eq!(seats, ["0 places libres", "1 place libre", "1.5 places libres", "2 places libres"]);
    assert_eq!(t!(Locale::Fr, "seats", count = 0), "0 places libres");
    assert_eq!(t!(Locale::Da, "seats", count = 0.5), "0.5 ledige pladser");
    assert_eq!([0, 1].map(|count| t!(Locale::Fr, "days", count)), ["0 jours", "demain"]);
    // Where no form shows the count, the language's rule stands.
    assert_eq!(t!(Locale::Fr, "items", count = 0), "élément");
}
