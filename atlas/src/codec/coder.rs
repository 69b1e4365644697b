//! A binary arithmetic coder: an answer costs less the likelier it was thought.

/// One end of a stream of answers.
pub trait Coder {
    /// An encoder writes `answer` and returns it. A decoder ignores it, and returns what it reads.
    /// `chance` is that of a yes, in 65,536.
    fn code(&mut self, chance: u16, answer: bool) -> bool;
}

/// The numbers that the answers so far allow, both ends included.
struct Span {
    low: u32,
    high: u32,
}

impl Span {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The highest number that means yes.
    fn split(&self, chance: u16) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32
    }

    fn narrow(&mut self, split: u32, answer: bool) {
        (self.low, self.high) = if answer { (self.low, split) } else { (split + 1, self.high) };
    }

    /// Takes off the top byte, once both ends agree on it.
    fn settled_byte(&mut self) -> Option<u8> {
        let byte = self.low >> 24;
        (byte == self.high >> 24).then(|| {
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
            byte as u8
        })
    }
}

pub struct Encoder {
    span: Span,
    bytes: Vec<u8>,
}

impl Encoder {
    pub fn new() -> Self {
        Self { span: Span::WHOLE, bytes: Vec::new() }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.span.low.to_be_bytes());
        self.bytes
    }
}

impl Coder for Encoder {
    fn code(&mut self, chance: u16, answer: bool) -> bool {
        self.span.narrow(self.span.split(chance), answer);
        self.bytes.extend(std::iter::from_fn(|| self.span.settled_byte()));
        answer
    }
}

pub struct Decoder<'a> {
    span: Span,
    number: u32,
    bytes: std::slice::Iter<'a, u8>,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let (first, rest) = bytes.split_first_chunk().unwrap_or((&[0; 4], &[]));
        Self { span: Span::WHOLE, number: u32::from_be_bytes(*first), bytes: rest.iter() }
    }
}

impl Coder for Decoder<'_> {
    #[inline(always)]
    fn code(&mut self, chance: u16, _: bool) -> bool {
        let split = self.span.split(chance);
        let answer = self.number <= split;
        self.span.narrow(split, answer);
        while self.span.settled_byte().is_some() {
            self.number = self.number << 8 | u32::from(self.bytes.next().copied().unwrap_or(0));
        }
        answer
    }
}
