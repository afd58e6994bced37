//! A buffer on the stack for the text of one number.

/// The digits of hexadecimal output.
const HEX_DIGITS: &[u8; 16] = b"0123456789ABCDEF";

/// `00` to `99`.
static DIGIT_PAIRS: [[u8; 2]; 100] = {
    let (mut pairs, mut value) = ([[0; 2]; 100], 0);
    while value < 100 {
        pairs[value as usize] = [b'0' + value / 10, b'0' + value % 10];
        value += 1;
    }
    pairs
};

/// Room for an `f128` with its sign, point and exponent.
const CAPACITY: usize = 47;

/// A short ASCII string. Pushing past its capacity is a bug, and panics.
#[derive(Clone, Copy)]
pub(crate) struct Ascii {
    bytes: [u8; CAPACITY],
    len: u8,
}

impl Ascii {
    pub(super) fn new() -> Self {
        Self { bytes: [0; CAPACITY], len: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.len.into()
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.len()]
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).expect("only ASCII is pushed")
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.len = self.len().min(len) as u8;
    }

    #[inline]
    fn grow(&mut self, count: usize) -> &mut [u8] {
        let start = self.len();
        self.len += count as u8;
        &mut self.bytes[start..start + count]
    }

    #[inline]
    pub(super) fn push(&mut self, byte: u8) {
        self.grow(1)[0] = byte;
    }

    #[inline]
    pub(super) fn push_bytes(&mut self, bytes: &[u8]) {
        self.grow(bytes.len()).copy_from_slice(bytes);
    }

    #[inline]
    pub(super) fn push_zeros(&mut self, count: usize) {
        self.grow(count).fill(b'0');
    }

    pub(super) fn push_hex(&mut self, mut value: u128) {
        for digit in self.grow(value.max(1).ilog2() as usize / 4 + 1).iter_mut().rev() {
            *digit = HEX_DIGITS[value as usize & 15];
            value >>= 4;
        }
    }

    #[inline]
    pub(super) fn push_decimal(&mut self, value: u128) {
        const WORD_DIGITS: u32 = 19;
        const WORD: u128 = 10u128.pow(WORD_DIGITS);
        let (mut low, count) = match u64::try_from(value) {
            Ok(low) => (low, low.max(1).ilog10() + 1),
            Err(_) => {
                self.push_decimal(value / WORD);
                ((value % WORD) as u64, WORD_DIGITS)
            }
        };
        let (first, pairs) = self.grow(count as usize).as_rchunks_mut();
        for pair in pairs.iter_mut().rev() {
            *pair = DIGIT_PAIRS[(low % 100) as usize];
            low /= 100;
        }
        if let [first] = first {
            *first = b'0' + low as u8;
        }
    }
}
