//! Reads and writes numbers bit by bit, highest bit first, small ones in few bits.

#[derive(Default)]
pub(super) struct Writer {
    pub bytes: Vec<u8>,
    written: usize,
}

impl Writer {
    pub(crate) fn bits(&mut self, value: u64, count: u32) {
        for place in (0..count).rev() {
            if self.written.is_multiple_of(8) {
                self.bytes.push(0);
            }
            self.bytes[self.written / 8] |= ((value >> place) as u8 & 1) << (7 - self.written % 8);
            self.written += 1;
        }
    }

    /// An exponential Golomb code of order 1: 2 bits for 0 and 1, 4 bits up to 5, 6 up to 13.
    pub fn number(&mut self, value: u32) {
        let shifted = u64::from(value) + 2;
        self.bits(0, shifted.ilog2() - 1);
        self.bits(shifted, shifted.ilog2() + 1);
    }

    /// So many ones, and then a zero unless no more could follow.
    pub fn unary(&mut self, value: u32, most: u32) {
        self.bits(u64::MAX, value);
        self.bits(0, u32::from(value < most));
    }
}

/// The reverse of [`Writer`]. Each method gives `None` if the bits run out or make no sense.
pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, read: 0 }
    }

    pub(crate) fn bits(&mut self, count: u32) -> Option<u64> {
        (0..count).try_fold(0, |value, _| {
            let bit = self.bytes.get(self.read / 8)? >> (7 - self.read % 8) & 1;
            self.read += 1;
            Some(value << 1 | u64::from(bit))
        })
    }

    pub fn number(&mut self) -> Option<u32> {
        let mut width = 1;
        while self.bits(1)? == 0 {
            width = Some(width + 1).filter(|&width| width <= u32::BITS)?;
        }
        u32::try_from((1 << width | self.bits(width)?) - 2).ok()
    }

    pub fn unary(&mut self, most: u32) -> Option<u32> {
        let mut value = 0;
        while value < most && self.bits(1)? == 1 {
            value += 1;
        }
        Some(value)
    }

    /// The bytes after the one that is being read.
    pub fn rest(self) -> &'a [u8] {
        &self.bytes[self.read.div_ceil(8)..]
    }
}
