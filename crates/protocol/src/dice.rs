//! Dice: a formula such as `4d6kh3+2`, and what it came to.

use std::cmp::Reverse;
use std::fmt;

use crate::limits::{MAX_BONUS, MAX_DICE, MAX_SIDES, MAX_TERMS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula(Vec<Term>);

/// Shown without its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub is_negative: bool,
    /// How many dice, or with no sides the number itself.
    pub count: u32,
    pub sides: Option<u32>,
    pub keep: Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    All,
    Highest(u32),
    Lowest(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormulaError {
    #[error("there are no dice to roll: write them like 2d6+3")]
    NoDice,
    #[error("a dice formula cannot have {0:?} there: write it like 2d6+3")]
    Unexpected(char),
    #[error("the dice formula stops short: write it like 2d6+3")]
    Unfinished,
    #[error("a roll has 1 to {MAX_DICE} dice")]
    Count,
    #[error("a die has 1 to {MAX_SIDES} sides")]
    Sides,
    #[error("a dice formula has at most {MAX_TERMS} terms")]
    TooManyTerms,
    #[error("a number in a dice formula is at most {MAX_BONUS}")]
    Bonus,
    #[error("a roll keeps at least one of its dice, and at most all of them")]
    Keep,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    pub terms: Vec<RolledTerm>,
    pub total: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RolledTerm {
    pub term: Term,
    /// In the order in which they fell. A plain number has none.
    pub dice: Vec<Die>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub value: u32,
    pub kept: bool,
}

impl Formula {
    /// Terms joined by `+` and `-`: a number, or dice such as `d20`, `3d6`, `d%`, `2d20kh` and `4d6kl3`.
    pub fn parse(text: &str) -> Result<Self, FormulaError> {
        let (mut rest, mut terms) = (Rest(text.trim()), Vec::new());
        while !rest.0.is_empty() {
            let is_negative = rest.takes("-") || rest.takes("−");
            if !(is_negative || rest.takes("+") || terms.is_empty()) {
                return Err(rest.surprise());
            }
            if terms.len() == MAX_TERMS {
                return Err(FormulaError::TooManyTerms);
            }
            rest.0 = rest.0.trim_start();
            terms.push(rest.term(is_negative)?);
            rest.0 = rest.0.trim_start();
        }
        let formula = Self(terms);
        match formula.sides().count() {
            0 => Err(FormulaError::NoDice),
            count if count > MAX_DICE as usize => Err(FormulaError::Count),
            _ => Ok(formula),
        }
    }

    /// Of each die, in order.
    pub fn sides(&self) -> impl Iterator<Item = u32> {
        let dice = self.0.iter().filter_map(|term| Some((term.sides?, term.count as usize)));
        dice.flat_map(|(sides, count)| std::iter::repeat_n(sides, count))
    }

    /// `None` unless there is one value for each die, and the die has it.
    pub fn roll(&self, mut values: &[u32]) -> Option<Roll> {
        let fits = |(value, sides): (&u32, u32)| (1..=sides).contains(value);
        if values.len() != self.sides().count() || !values.iter().zip(self.sides()).all(fits) {
            return None;
        }
        let mut roll = Roll { terms: Vec::new(), total: 0 };
        for &term in &self.0 {
            let count = term.sides.map_or(0, |_| term.count as usize);
            let dice = keep(values.split_off(..count)?, term.keep);
            let kept = dice.iter().filter(|die| die.kept).map(|die| die.value);
            let sum = i64::from(term.sides.map_or(term.count, |_| kept.sum()));
            roll.total += if term.is_negative { -sum } else { sum };
            roll.terms.push(RolledTerm { term, dice });
        }
        Some(roll)
    }
}

fn keep(values: &[u32], keep: Keep) -> Vec<Die> {
    let mut best: Vec<usize> = (0..values.len()).collect();
    match keep {
        Keep::All => {}
        Keep::Highest(_) => best.sort_by_key(|&place| Reverse(values[place])),
        Keep::Lowest(_) => best.sort_by_key(|&place| values[place]),
    }
    if let Keep::Highest(count) | Keep::Lowest(count) = keep {
        best.truncate(count as usize);
    }
    values
        .iter()
        .enumerate()
        .map(|(place, &value)| Die { value, kept: best.contains(&place) })
        .collect()
}

/// What is still to be parsed.
struct Rest<'a>(&'a str);

impl Rest<'_> {
    fn term(&mut self, is_negative: bool) -> Result<Term, FormulaError> {
        let count = self.number();
        if !self.takes("d") {
            let count = count.ok_or_else(|| self.surprise())?;
            let term = Term { is_negative, count, sides: None, keep: Keep::All };
            return (count <= MAX_BONUS).then_some(term).ok_or(FormulaError::Bonus);
        }
        let count = count.unwrap_or(1);
        let sides =
            if self.takes("%") { 100 } else { self.number().ok_or_else(|| self.surprise())? };
        let keep = match () {
            () if self.takes("kl") => Keep::Lowest(self.number().unwrap_or(1)),
            () if self.takes("kh") || self.takes("k") => Keep::Highest(self.number().unwrap_or(1)),
            () => Keep::All,
        };
        match keep {
            _ if !(1..=MAX_DICE).contains(&count) => Err(FormulaError::Count),
            _ if !(1..=MAX_SIDES).contains(&sides) => Err(FormulaError::Sides),
            Keep::Highest(kept) | Keep::Lowest(kept) if !(1..=count).contains(&kept) => {
                Err(FormulaError::Keep)
            }
            _ => Ok(Term { is_negative, count, sides: Some(sides), keep }),
        }
    }

    fn takes(&mut self, word: &str) -> bool {
        let split = self.0.split_at_checked(word.len());
        split
            .filter(|(start, _)| start.eq_ignore_ascii_case(word))
            .map(|it| self.0 = it.1)
            .is_some()
    }

    /// One that is too long to hold is as large as can be.
    fn number(&mut self) -> Option<u32> {
        let (digits, rest) = self.0.split_at(self.0.bytes().take_while(u8::is_ascii_digit).count());
        self.0 = rest;
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
    }

    fn surprise(&self) -> FormulaError {
        self.0.chars().next().map_or(FormulaError::Unfinished, FormulaError::Unexpected)
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.count)?;
        self.sides.iter().try_for_each(|sides| write!(f, "d{sides}"))?;
        match self.keep {
            Keep::All => Ok(()),
            Keep::Highest(count) => write!(f, "kh{count}"),
            Keep::Lowest(count) => write!(f, "kl{count}"),
        }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(place, term)| match term.is_negative {
            true => write!(f, "-{term}"),
            false if place > 0 => write!(f, "+{term}"),
            false => write!(f, "{term}"),
        })
    }
}

/// Such as `2d20kh1+3: [(4), 17] + 3 = 20`, where a die that does not count is in brackets.
impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", Formula(self.terms.iter().map(|it| it.term).collect()))?;
        for (place, RolledTerm { term, dice }) in self.terms.iter().enumerate() {
            f.write_str(if term.is_negative {
                " - "
            } else if place > 0 {
                " + "
            } else {
                " "
            })?;
            let show = |die: &Die| {
                if die.kept { die.value.to_string() } else { format!("({})", die.value) }
            };
            match term.sides {
                Some(_) => write!(f, "[{}]", dice.iter().map(show).collect::<Vec<_>>().join(", "))?,
                None => write!(f, "{term}")?,
            }
        }
        write!(f, " = {}", self.total)
    }
}
