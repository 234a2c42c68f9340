//! Why the program could not run.

use slashfmt_catalog::{Suggester, list_briefly, printable, quoted};

/// A message for standard error. The exit status is 2.
pub struct Failure(pub String);

impl Failure {
    pub fn new(problem: &str, help: &str) -> Self {
        Self(format!("{}\nhelp: {}", printable(problem), printable(help)))
    }

    /// The failure for a `typed` name that is not in `names`. `plural` says what they are, as in
    /// "keys".
    pub fn not_among(problem: &str, typed: &str, plural: &str, names: &[String]) -> Self {
        let help = match Suggester::new(names.iter().map(String::as_str)).nearest(typed) {
            Some(nearest) => format!("did you mean {}?", quoted(nearest)),
            None if names.is_empty() => format!("there are no {plural}"),
            None => {
                format!("the {plural} are {}", list_briefly(names.iter().map(|name| quoted(name))))
            }
        };
        Self::new(problem, &help)
    }
}
