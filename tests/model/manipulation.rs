//! The textbook table: one entry for every position, with the four rules applied as written.

#[derive(Clone, Copy, Default)]
struct Entry {
    steps: u8,
    marks: u8,
    /// What the step divides the position by, or 0 for a skip.
    divisor: u8,
}

pub struct Table(Vec<Entry>);

impl Table {
    pub fn new(length: usize) -> Self {
        let mut table = vec![Entry::default(); length.max(1) + 1];
        for at in 2..=length {
            let skip = Entry { steps: table[at - 1].steps + 1, divisor: 0, ..table[at - 1] };
            let jump = |divisor: usize| {
                let Entry { steps, marks, .. } = table[at / divisor];
                (at % divisor == 0).then_some(Entry {
                    steps: steps + 1,
                    marks: marks + 1,
                    divisor: divisor as u8,
                })
            };
            let jump = match (jump(2), jump(3)) {
                (Some(halve), Some(third)) if third.steps < halve.steps => Some(third),
                (halve, third) => halve.or(third),
            };
            table[at] = jump
                .filter(|jump| (jump.steps, jump.marks) < (skip.steps, skip.marks))
                .unwrap_or(skip);
        }
        Self(table)
    }

    /// The steps and the edits.
    pub fn walk(&self, length: usize) -> (u32, Vec<(u64, char)>) {
        let (mut at, mut edits) = (length, Vec::new());
        while at > 1 {
            match self.0[at].divisor {
                0 => at -= 1,
                divisor => {
                    edits.push((at as u64, if divisor == 2 { '_' } else { '#' }));
                    at /= usize::from(divisor);
                }
            }
        }
        (self.0[length].steps.into(), edits)
    }
}
