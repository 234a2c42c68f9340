//! The lookup table that the generated files are written in.

/// Sorted records of one width: a key of `KEY` bytes, a value of `VALUE` bytes, and a space.
/// For example, the `CldrTable<3, 3>` `b"aaraa. abkab. "` maps `aar` to `aa.` and `abk` to `ab.`.
/// A `.` pads a short field.
///
/// One string compiles much faster than an array of tuples, and needs no relocations.
pub struct CldrTable<const KEY: usize, const VALUE: usize>(pub(super) &'static [u8]);

impl<const KEY: usize, const VALUE: usize> CldrTable<KEY, VALUE> {
    /// The value whose key is `head` followed by `tail`.
    pub fn get(&self, head: &[u8], tail: &[u8]) -> Option<[u8; VALUE]> {
        let width = KEY + VALUE + 1;
        let mut wanted = [0; KEY];
        wanted[..head.len()].copy_from_slice(head);
        wanted[head.len()..].copy_from_slice(tail);
        let (mut low, mut high) = (0, self.0.len() / width);
        while low < high {
            let middle = low.midpoint(high);
            let record = &self.0[middle * width..][..width];
            // The first byte decides most steps, so a call to `memcmp` would be most of the cost.
            let mut at = 0;
            while at < KEY && record[at] == wanted[at] {
                at += 1;
            }
            if at == KEY {
                return record[KEY..].first_chunk().copied();
            }
            (low, high) = if record[at] < wanted[at] { (middle + 1, high) } else { (low, middle) };
        }
        None
    }
}

impl<const KEY: usize> CldrTable<KEY, 2> {
    /// The value as an index, which the table writes as two decimal digits.
    pub fn index(&self, head: &[u8], tail: &[u8]) -> Option<usize> {
        let [tens, ones] = self.get(head, tail)?;
        Some(usize::from((tens - b'0') * 10 + (ones - b'0')))
    }
}

impl<const KEY: usize> CldrTable<KEY, 0> {
    pub fn contains(&self, key: &[u8; KEY]) -> bool {
        self.get(key, &[]).is_some()
    }
}
