//! Dice formulas: what they mean, and why one is refused.

use proptest::prelude::*;
use skerry_protocol::dice::{Formula, FormulaError};

use crate::messages::seeded;

#[test]
fn a_roll_shows_each_die_and_counts_those_that_are_kept() {
    for (typed, dice, shown) in [
        ("2d6+3", &[4, 2][..], "2d6+3: [4, 2] + 3 = 9"),
        (" D% ", &[100], "1d100: [100] = 100"),
        ("2d20kh - 1d4", &[4, 17, 3], "2d20kh1-1d4: [(4), 17] - [3] = 14"),
        ("-5+4d6kl2", &[2, 1, 2, 6], "-5+4d6kl2: - 5 + [2, 1, (2), (6)] = -2"),
    ] {
        assert_eq!(Formula::parse(typed).unwrap().roll(dice).unwrap().to_string(), shown);
    }
}

#[test]
fn dice_that_the_formula_does_not_have_make_no_roll() {
    let formula = Formula::parse("2d6").unwrap();
    for dice in [&[6][..], &[6, 7], &[0, 1], &[1, 1, 1]] {
        assert_eq!(formula.roll(dice), None, "{dice:?}");
    }
}

#[test]
fn an_absurd_formula_is_refused_with_its_cause() {
    for (typed, cause) in [
        ("", FormulaError::NoDice),
        ("3+4", FormulaError::NoDice),
        ("99999999999999999999d6", FormulaError::Count),
        ("60d6+60d6", FormulaError::Count),
        ("0d6", FormulaError::Count),
        ("d0", FormulaError::Sides),
        ("d1001", FormulaError::Sides),
        ("2d6kh3", FormulaError::Keep),
        ("d6+9999999", FormulaError::Bonus),
        ("2d6+", FormulaError::Unfinished),
        ("2d6×2", FormulaError::Unexpected('×')),
        (&"d4+".repeat(17), FormulaError::TooManyTerms),
    ] {
        assert_eq!(Formula::parse(typed), Err(cause), "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_typed_is_refused_or_reads_back_the_same(typed in "([+−é -]?[0-9]{0,2}d[0-9%]{1,2}(k[hl]?[0-9]?)?){0,3}") {
        if let Ok(formula) = Formula::parse(&typed) {
            prop_assert_eq!(Formula::parse(&formula.to_string()), Ok(formula));
        }
    }
}
