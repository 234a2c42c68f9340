//! The shortest walk from a message's last position to its first.
//!
//! A step is a *skip* to the position before, or a *jump* to a half or a third of the position. A
//! shortest walk never skips twice before halving, nor three times before taking a third: jumping
//! first and skipping once is shorter.
//!
//! So from any position `q` there are just two routes: skip `q % 2` times and halve, or skip
//! `q % 3` times and take a third. Both land on positions of the form ⌊n / (2ᵃ·3ᵇ)⌋, and dynamic
//! programming finds the best route over that grid of `a` and `b`.

/// `u64::MAX` can be divided by 3 forty times.
const ROWS: usize = 41;

/// A walk's cost is `steps * STEP + marks`. A walk has fewer than 64 marks, so comparing costs
/// compares the steps first, and then the marks.
const STEP: u32 = 1 << 8;

/// The marks that manipulation makes in a message of a given length.
///
/// The walk goes from the last position to position 1. Each step does one of these:
///
/// - skips to the position before;
/// - halves an even position, and marks it `_`;
/// - takes a third of a multiple of 3, and marks it `#`.
///
/// The walk has the fewest steps possible. Among such walks it halves rather than takes a third,
/// then prefers fewer marks, then skips. For 11 positions it is 11 → 10 → 9 → 3 → 1:
///
/// ```
/// # use slashfmt_runtime::ManipulationPlan;
/// const PLAN: ManipulationPlan = ManipulationPlan::new(11);
/// assert_eq!(PLAN.steps(), 4);
/// assert!(PLAN.edits().eq([(9, '#'), (3, '#')]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ManipulationPlan {
    length: u64,
    steps: u32,
    /// Bit `i` is set if jump `i` takes a third, and clear if it halves.
    thirds: u64,
}

impl ManipulationPlan {
    /// Finds the walk for a message of `length` positions, in O(log² n) time and with no heap.
    ///
    /// ```
    /// # use slashfmt_runtime::ManipulationPlan;
    /// assert_eq!(ManipulationPlan::new(u64::MAX).steps(), 65);
    /// ```
    #[must_use]
    pub const fn new(length: u64) -> Self {
        // Bit `a` of `choices[b]` is set if the best route from ⌊length / (2ᵃ·3ᵇ)⌋ takes a third.
        let mut choices = [0; ROWS];
        let mut costs = [0; u64::BITS as usize];
        let mut row = if length == 0 { 0 } else { length.ilog(3) + 1 };
        while row > 0 {
            row -= 1;
            choices[row as usize] = solve_row(length / 3_u64.pow(row), &mut costs);
        }

        let (mut halvings, mut row, mut thirds) = (0, 0, 0);
        let mut position = length;
        while position > 2 {
            if choices[row] >> halvings & 1 == 1 {
                thirds |= 1 << (halvings + row);
                (row, position) = (row + 1, position / 3);
            } else {
                (halvings, position) = (halvings + 1, position / 2);
            }
        }
        Self { length, steps: costs[0] / STEP, thirds }
    }

    /// The number of steps in the walk, skips included.
    ///
    /// ```
    /// # use slashfmt_runtime::ManipulationPlan;
    /// assert_eq!(ManipulationPlan::new(962_340).steps(), 17);
    /// ```
    #[must_use]
    pub const fn steps(&self) -> u32 {
        self.steps
    }

    /// Each marked position, counted from 1, and its mark, from the end of the message to its start.
    ///
    /// ```
    /// # use slashfmt_runtime::ManipulationPlan;
    /// let edits: Vec<(u64, char)> = ManipulationPlan::new(6).edits().collect();
    /// assert_eq!(edits, [(6, '_'), (3, '#')]);
    /// ```
    pub fn edits(&self) -> impl Iterator<Item = (u64, char)> + Clone + core::fmt::Debug + use<> {
        let (mut position, mut thirds) = (self.length, self.thirds);
        core::iter::from_fn(move || {
            if position <= 2 {
                return None;
            }
            let (divisor, mark) = if thirds & 1 == 1 { (3, '#') } else { (2, '_') };
            (position, thirds) = (position / divisor, thirds >> 1);
            Some((position * divisor, mark))
        })
    }
}

/// Solves one row of the grid: the positions `start >> a`. Returns a mask whose bit `a` is set if
/// the best route from that position takes a third.
///
/// On entry, `costs[a]` is the cost from a third of that position. On return, it is the cost from
/// the position itself.
const fn solve_row(start: u64, costs: &mut [u32; u64::BITS as usize]) -> u64 {
    let mut choices = 0;
    let mut after_halving = 0;
    // The last position of a row is 1, which costs nothing.
    let mut a = start.ilog2() as usize;
    while a > 0 {
        a -= 1;
        let position = start >> a;
        let (skips_to_halve, skips_to_third) = ((position % 2) as u32, (position % 3) as u32);
        let halve = after_halving + (skips_to_halve + 1) * STEP + 1;
        let third = costs[a] + (skips_to_third + 1) * STEP + 1;
        let takes_third = if skips_to_halve == skips_to_third {
            // Both jumps start from the same position, so the third wins only with fewer steps.
            third / STEP < halve / STEP
        } else {
            // One route jumps where the other skips. With equal steps, fewer marks win, and then
            // the route that skips.
            third < halve + (skips_to_third > skips_to_halve) as u32
        };
        after_halving = match position {
            2 => STEP,
            _ if takes_third => third,
            _ => halve,
        };
        costs[a] = after_halving;
        choices |= (takes_third as u64) << a;
    }
    choices
}
