/// The generator of `java.util.Random`, as its specification gives it.
///
/// Disk colours must equal the Java version's, and a `--seed` must draw the same position in
/// every release, which a library's generator does not promise.
pub struct JavaRandom {
    state: u64,
}

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 11;
const STATE_MASK: u64 = (1 << 48) - 1;

impl JavaRandom {
    pub fn new(seed: u64) -> Self {
        Self { state: (seed ^ MULTIPLIER) & STATE_MASK }
    }

    /// A number under `bound`. Unless that is a power of two, it is Java's `nextInt(bound)`.
    pub fn below(&mut self, bound: u8) -> u8 {
        let bound = u32::from(bound);
        loop {
            let bits = self.next_31_bits();
            // The last, incomplete run of `bound` values would favour small results.
            let value = bits % bound;
            let run_start = bits - value;
            if run_start + bound <= 1 << 31 {
                return value as u8;
            }
        }
    }

    fn next_31_bits(&mut self) -> u32 {
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) & STATE_MASK;
        (self.state >> 17) as u32
    }
}
