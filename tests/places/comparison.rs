//! Compares what a real program makes of a plain value and of a hostile one in the same place.
//!
//! The hostile value must be refused, or show up exactly where the plain one did.

use std::collections::HashSet;

use slashfmt::{Escaper, Layer};

use crate::random;
use crate::support::{Judged, count, fill, template, verdicts};

const PLAIN: &str = "zq9";

/// For each source, what the program made of it, or `None` if it was a syntax error.
pub type Observe = fn(&[String]) -> Vec<Option<String>>;

pub struct Language {
    pub layer: Layer,
    /// Pairs that go around a whole template, and pairs that nest inside those.
    pub outer: &'static [(&'static str, &'static str)],
    pub inner: &'static [(&'static str, &'static str)],
    pub noise: &'static [&'static str],
    /// Where one of these runs, the observation holds `RAN`.
    pub hostile: &'static [&'static str],
    pub observe: Observe,
}

impl Language {
    fn generate(&self, rng: &mut fastrand::Rng) -> String {
        let mut code = String::from("§");
        for depth in (0..rng.usize(1..=4)).rev() {
            let (open, close) =
                rng.choice(if depth == 0 { self.outer } else { self.inner }).unwrap();
            let [before, after] = [(); 2].map(|()| {
                if rng.u8(..3) == 0 { random::text(rng, self.noise, 2) } else { String::new() }
            });
            code = match rng.u8(..3) {
                0 if depth > 0 => format!("{open}{before}{close}{code}"),
                _ => format!("{open}{before}{code}{after}{close}"),
            };
        }
        code
    }

    /// Fills `code` with no regard for its places.
    fn force(&self, code: &str, value: &str) -> Option<String> {
        let escaped = Escaper::new(&[self.layer]).unwrap().escape(value).ok()?;
        Some(template(code).format(&vec![escaped; code.matches('§').count()]).unwrap())
    }

    /// Checks generated templates that the reader accepts, and that the check fails for some that
    /// it refuses.
    pub fn compare(&self, default_count: usize) {
        let (mut rng, mut seen) = (fastrand::Rng::with_seed(9), HashSet::new());
        let (mut sources, mut cases) = (Vec::new(), Vec::new());
        let (wanted, mut accepted, mut refused) = (count(default_count), 0, 0);
        while accepted < wanted {
            let code = self.generate(&mut rng);
            if !seen.insert(code.clone()) {
                continue;
            }
            let is_accepted = !verdicts(&[self.layer], &code).contains(&Judged::Refused);
            *if is_accepted { &mut accepted } else { &mut refused } += 1;
            if !is_accepted && refused > 200 {
                continue;
            }
            let plain = sources.len();
            sources.push(self.force(&code, PLAIN).unwrap());
            for value in self.hostile {
                let source = match is_accepted {
                    true => fill(&[self.layer], &code, &[value]).ok(),
                    false => self.force(&code, value),
                };
                if let Some(source) = source {
                    cases.push((code.clone(), is_accepted, *value, plain, sources.len()));
                    sources.push(source);
                }
            }
        }
        let observed = (self.observe)(&sources);
        assert_eq!(observed.len(), sources.len());
        let (mut arrived, mut caught, mut faults) = (HashSet::new(), HashSet::new(), Vec::new());
        for (code, is_accepted, value, plain, hostile) in &cases {
            let is_data = match (&observed[*plain], &observed[*hostile]) {
                (Some(plain), Some(hostile)) => plain.replace(PLAIN, value) == *hostile,
                (Some(_), None) => false,
                (None, hostile) => !hostile.as_ref().is_some_and(|text| text.contains("RAN")),
            };
            match (is_accepted, is_data) {
                (true, false) => faults.push(format!(
                    "{code:?} with {value:?}: {:?}, then {:?}",
                    observed[*plain], observed[*hostile]
                )),
                (true, true) if observed[*plain].as_ref().is_some_and(|t| t.contains(PLAIN)) => {
                    arrived.insert(code);
                }
                (false, false) => _ = caught.insert(code),
                _ => {}
            }
        }
        faults.sort_by_key(String::len);
        assert!(
            faults.is_empty(),
            "{}: {}",
            faults.len(),
            faults[..faults.len().min(12)].join("\n")
        );
        let (layer, arrived, caught) = (self.layer, arrived.len(), caught.len());
        println!(
            "{layer:?}: {accepted} accepted, {arrived} showed the value; {caught} of {} refused ones were harmed",
            refused.min(200)
        );
        assert!(arrived > wanted / 25 && caught >= 5);
    }

    /// The program sees each hostile value just where it sees a plain one.
    pub fn assert_values_arrive(&self, codes: &[&str]) {
        assert!(!codes.is_empty(), "{:?}", self.layer);
        let values = [&[PLAIN], self.hostile].concat();
        let cases: Vec<_> = codes
            .iter()
            .flat_map(|code| values.iter().map(move |value| (code, value)))
            .filter_map(|(code, value)| Some((*value, fill(&[self.layer], code, &[value]).ok()?)))
            .collect();
        let sources: Vec<String> = cases.iter().map(|(_, source)| source.clone()).collect();
        let (mut plain, mut faults) = (String::new(), Vec::new());
        for ((value, source), observed) in cases.iter().zip((self.observe)(&sources)) {
            if *value == PLAIN {
                plain = observed.clone().unwrap_or_default();
            }
            if !plain.contains(PLAIN) || observed != Some(plain.replace(PLAIN, value)) {
                faults.push(format!("{source:?}: {observed:?}"));
            }
        }
        assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    }

    #[track_caller]
    pub fn assert_safe(&self, codes: &[&str]) {
        for code in codes {
            let verdicts = verdicts(&[self.layer], code);
            assert!(
                verdicts.iter().all(|verdict| *verdict == Judged::Safe),
                "{code}: {verdicts:?}"
            );
        }
    }

    #[track_caller]
    pub fn assert_takes_text(&self, codes: &[&str]) {
        for code in codes {
            assert_eq!(fill(&[self.layer], code, &["it's (a) *"]).err(), None, "{code}");
        }
    }

    /// At most an integer or a `Script` may stand in each.
    #[track_caller]
    pub fn assert_takes_no_text(&self, codes: &[&str]) {
        for code in codes {
            assert!(fill(&[self.layer], code, &["a"]).is_err(), "{code}");
        }
    }

    /// Each case is a part of the error, and templates that get it.
    #[track_caller]
    pub fn assert_refused(&self, cases: &[(&str, &[&str])]) {
        for (summary, codes) in cases {
            for code in *codes {
                assert!(verdicts(&[self.layer], code).contains(&Judged::Refused), "{code}");
                let error = fill(&[self.layer], code, &["x"]).expect_err(code).to_string();
                assert!(error.contains(summary), "{code}: {error}");
            }
        }
    }

    /// Each case is a template, values that pass its guards, and values that don't.
    #[track_caller]
    pub fn assert_guarded(&self, cases: &[(&str, &[&str], &[&str])]) {
        for (code, ordinary, hostile) in cases {
            assert!(verdicts(&[self.layer], code).contains(&Judged::Guarded), "{code}");
            assert_eq!(fill(&[self.layer], code, ordinary).err(), None, "{code}");
            assert!(fill(&[self.layer], code, hostile).is_err(), "{code}");
        }
    }

    /// `true` for each template whose placeholders may all be lists.
    #[track_caller]
    pub fn assert_lists(&self, cases: &[(&str, bool)]) {
        use slashfmt_places::{Form, Hole};
        let hole = Hole { form: Form::List, ..Hole::value(&[self.layer]) };
        for (code, is_safe) in cases {
            let places = crate::support::places(&[hole], code);
            let verdict = crate::support::judged(&places[0]);
            assert_eq!(verdict == Judged::Safe, *is_safe, "{code}");
        }
    }

    /// The reader gets through any jumble of its language's tokens, and through deep nesting.
    pub fn assert_no_panic(&self) {
        let frames = self.outer.iter().chain(self.inner).flat_map(|(open, close)| [*open, *close]);
        let pieces: Vec<&str> =
            frames.chain(self.noise.iter().copied()).chain(["§", "§", "é"]).collect();
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..2000 {
            let code =
                random::text(&mut rng, &pieces, 8).repeat(if rng.u8(..20) == 0 { 40 } else { 1 });
            if let Err(error) = fill(&[self.layer], &code, &["x"]) {
                assert!(format!("{error:#}").contains("help: "), "{code}");
            }
        }
    }
}

/// Gives `command` the sources as a JSON array, and reads such an array of observations.
pub fn observe_with_json(command: &[&str], sources: &[String]) -> Vec<Option<String>> {
    let (folder, input) = (tempfile::tempdir().unwrap(), serde_json::to_string(sources).unwrap());
    let output = crate::programs::run(folder.path(), command, &input);
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}
