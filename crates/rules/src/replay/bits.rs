//! Packs numbers into bytes bit by bit, highest bit first, so that small ones take little room.

/// Appends bits to a list of bytes. The last byte is filled up with zeros.
#[derive(Default)]
pub(super) struct Writer {
    bytes: Vec<u8>,
    bits_written: usize,
}

impl Writer {
    /// Writes a one for `true`, and a zero for `false`.
    pub fn bit(&mut self, is_one: bool) {
        if self.bits_written.is_multiple_of(8) {
            self.bytes.push(0);
        }
        if is_one {
            self.bytes[self.bits_written / 8] |= mask(self.bits_written);
        }
        self.bits_written += 1;
    }

    /// Writes the lowest `count` bits of a value.
    pub fn bits(&mut self, value: u64, count: u32) {
        for place in (0..count).rev() {
            self.bit((value >> place) & 1 == 1);
        }
    }

    /// Writes a number of any size: 0 and 1 take 2 bits, up to 5 takes 4, up to 13 takes 6.
    ///
    /// This is an exponential Golomb code of order 1. It is the number plus 2 in binary, after some
    /// zeros that tell the reader how wide that is.
    pub fn number(&mut self, value: u32) {
        let shifted = u64::from(value) + 2;
        let width = shifted.ilog2() + 1;
        self.bits(0, width - 2);
        self.bits(shifted, width);
    }

    /// Writes `value` ones, and then a zero unless `value` is the `most` that it can be.
    pub fn unary(&mut self, value: u32, most: u32) {
        for _ in 0..value {
            self.bit(true);
        }
        if value < most {
            self.bit(false);
        }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

/// Reads what a [`Writer`] wrote. Each method returns `None` if the bits run out or make no sense.
pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    bits_read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            bytes,
            bits_read: 0,
        }
    }

    /// Reads what [`Writer::bit`] wrote.
    pub fn bit(&mut self) -> Option<bool> {
        let byte = self.bytes.get(self.bits_read / 8)?;
        let is_one = byte & mask(self.bits_read) != 0;
        self.bits_read += 1;
        Some(is_one)
    }

    /// Reads what [`Writer::bits`] wrote.
    pub fn bits(&mut self, count: u32) -> Option<u64> {
        let mut value = 0;
        for _ in 0..count {
            value = (value << 1) | u64::from(self.bit()?);
        }
        Some(value)
    }

    /// Reads what [`Writer::number`] wrote.
    pub fn number(&mut self) -> Option<u32> {
        // This loop reads the zeros and the leading one. Each zero means one more bit after that.
        let mut remaining = 1;
        while !self.bit()? {
            remaining += 1;
            if remaining > u32::BITS {
                return None;
            }
        }
        let shifted = (1 << remaining) | self.bits(remaining)?;
        u32::try_from(shifted - 2).ok()
    }

    /// Reads what [`Writer::unary`] wrote.
    pub fn unary(&mut self, most: u32) -> Option<u32> {
        let mut value = 0;
        while value < most && self.bit()? {
            value += 1;
        }
        Some(value)
    }

    /// Returns the bytes of which no bit has been read.
    pub fn rest(self) -> &'a [u8] {
        &self.bytes[self.bits_read.div_ceil(8)..]
    }
}

/// Returns the mask that picks the bit at this position out of its byte.
fn mask(position: usize) -> u8 {
    0b1000_0000 >> (position % 8)
}
