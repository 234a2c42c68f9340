//! A writer for output that is too large to keep. The benchmarks use it too.

use std::io::{self, Write};

/// Discards what it is given, and counts the bytes.
pub struct ByteCounter(pub u64);

impl Write for ByteCounter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
