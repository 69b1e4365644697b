//! Learns how likely each answer is from what surrounds it: logistic regression, in integers.

use super::coder::Coder;

/// A table has a row for each hash of a context. This many keep all tables in a core's own cache.
const ROW_BITS: u32 = 12;
/// A row has a weight for each question that one symbol may take.
const QUESTIONS: usize = 8;
/// A weight counts 2,048ths of the log of the odds, and [`CHANCES`] counts sixteenths.
const WEIGHT_TO_STEP: u32 = 7;
/// A weight moves by half of the error in the chance.
const ERROR_TO_WEIGHT: u32 = 6;

/// The logistic curve, over all that two weights can add up to.
static CHANCES: [u16; 1024] = {
    const STEP: f64 = 1.064_494_458_917_859_3; // e to the power of a sixteenth
    let (mut chances, mut odds, mut step) = ([0; 1024], 1.0 + (STEP - 1.0) / 2.0, 0);
    while step < 512 {
        let against = 1 + (65_534.0 / (1.0 + odds)) as u16;
        (chances[511 - step], chances[512 + step]) = (against, against.wrapping_neg());
        (odds, step) = (odds * STEP, step + 1);
    }
    chances
};

type Row = [i16; QUESTIONS];

/// What has been learnt of one kind of symbol, in one or two kinds of context.
pub struct Odds<const CONTEXTS: usize>([Box<[Row; 1 << ROW_BITS]>; CONTEXTS]);

impl<const CONTEXTS: usize> Odds<CONTEXTS> {
    pub fn new() -> Self {
        Self(std::array::from_fn(|_| Box::new([[0; QUESTIONS]; 1 << ROW_BITS])))
    }

    #[inline(always)]
    pub fn given(&mut self, contexts: [u32; CONTEXTS]) -> Forecast<'_, CONTEXTS> {
        let mut contexts = contexts.into_iter();
        Forecast(self.0.each_mut().map(|table| {
            let hash = contexts.next().unwrap_or(0).wrapping_mul(0x9e37_79b1);
            &mut table[(hash >> (32 - ROW_BITS)) as usize]
        }))
    }
}

/// The weights for one symbol's questions.
pub struct Forecast<'a, const CONTEXTS: usize>([&'a mut Row; CONTEXTS]);

impl<const CONTEXTS: usize> Forecast<'_, CONTEXTS> {
    /// Codes the answer to a question, and learns from it.
    #[inline(always)]
    pub fn ask(&mut self, coder: &mut impl Coder, question: usize, answer: bool) -> bool {
        let sum: i32 = self.0.iter().map(|row| i32::from(row[question])).sum();
        let chance = CHANCES[((sum >> WEIGHT_TO_STEP) + 512) as usize];
        let answer = coder.code(chance, answer);
        let error = (i32::from(answer) << 16) - i32::from(chance);
        let nudge = ((error + (1 << (ERROR_TO_WEIGHT - 1))) >> ERROR_TO_WEIGHT) as i16;
        // Packing and unpacking wrap alike, so a weight that drifts so far costs only bytes.
        self.0.iter_mut().for_each(|row| row[question] = row[question].wrapping_add(nudge));
        answer
    }
}

impl Odds<2> {
    /// Codes the low `count` bits of `value`, the highest first.
    #[inline(always)]
    pub fn bits(&mut self, coder: &mut impl Coder, given: [u32; 2], count: u32, value: u32) -> u32 {
        let mut known = 1;
        for bit in (0..count).rev() {
            let mut forecast = self.given(given.map(|it| key([it, count, known >> 3], 11)));
            let answer = forecast.ask(coder, known as usize % QUESTIONS, value >> bit & 1 == 1);
            known = known << 1 | u32::from(answer);
        }
        known - (1 << count)
    }

    /// Codes a number that is usually small: its length in bits, then the bits.
    #[inline(always)]
    pub fn number(&mut self, coder: &mut impl Coder, given: [u32; 2], value: u32) -> u32 {
        let mut length = 0;
        while length < u32::BITS - 1 && {
            let mut forecast = self.given(given.map(|it| !key([it, length >> 3], 2)));
            forecast.ask(coder, length as usize % QUESTIONS, (value + 1) >> length > 1)
        } {
            length += 1;
        }
        (1 << length | self.bits(coder, given, length, value + 1)) - 1
    }

    /// Codes a number that is usually near 0, on either side.
    #[inline(always)]
    pub fn signed(&mut self, coder: &mut impl Coder, given: [u32; 2], value: i32) -> i32 {
        let folded = self.number(coder, given, (value << 1 ^ value >> 31) as u32);
        (folded >> 1) as i32 ^ -((folded & 1) as i32)
    }
}

/// Joins the parts of a context. Each but the first should fit in `width` bits.
#[inline(always)]
pub fn key<const PARTS: usize>(parts: [impl Into<u32>; PARTS], width: u32) -> u32 {
    parts.into_iter().fold(0, |key, part| (key << width).wrapping_add(part.into()))
}
