//! A list of records as named columns of numbers. Like lies beside like, so it deflates well, and
//! a version with other fields reads those that it knows.

use prost::encoding::{decode_varint, encode_varint};

use crate::DecodeError;
use crate::error::{Result, within};
use crate::pb::keyframe::Column;

/// Writes or reads a list, so that one description of its rows serves both.
pub(super) trait Sheet<Row> {
    /// `set` gives `None` for a number that the field cannot hold.
    fn column(
        &mut self,
        name: &str,
        get: impl Fn(&mut Row) -> i64,
        set: impl Fn(&mut Row, i64) -> Option<()>,
    );

    fn number<N: Copy + TryInto<i64> + TryFrom<i64>>(
        &mut self,
        name: &str,
        field: impl Fn(&mut Row) -> &mut N,
    ) {
        self.column(
            name,
            |row| (*field(row)).try_into().unwrap_or(i64::MAX),
            |row, value| N::try_from(value).ok().map(|value| *field(row) = value),
        );
    }

    /// Whether the field is `value`. If the column says that it is not, the field is left alone.
    fn choice<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        value: T,
        field: impl Fn(&mut Row) -> &mut T,
    ) {
        let set = |row: &mut Row, is_so| {
            if is_so != 0 {
                *field(row) = value;
            }
            Some(())
        };
        self.column(name, |row| (*field(row) == value).into(), set);
    }
}

pub(super) struct Writer<'a, Row> {
    pub list: &'static str,
    pub rows: Vec<Row>,
    pub columns: &'a mut Vec<Column>,
}

impl<Row> Sheet<Row> for Writer<'_, Row> {
    fn column(
        &mut self,
        name: &str,
        get: impl Fn(&mut Row) -> i64,
        _: impl Fn(&mut Row, i64) -> Option<()>,
    ) {
        let (mut values, mut last) = (Vec::with_capacity(self.rows.len()), 0);
        for value in self.rows.iter_mut().map(get) {
            let step = value.wrapping_sub(std::mem::replace(&mut last, value));
            encode_varint((step << 1 ^ step >> 63).cast_unsigned(), &mut values);
        }
        if values.iter().any(|&byte| byte != 0) {
            self.columns.push(Column { name: format!("{}.{name}", self.list), values });
        }
    }
}

pub(super) struct Reader<'a, Row> {
    list: &'static str,
    rows: Vec<Row>,
    columns: &'a [Column],
    is_sound: bool,
}

impl<'a, Row: Clone> Reader<'a, Row> {
    /// Reads so many rows, each of which starts as `blank`.
    pub fn read(
        (list, count, limit): (&'static str, u32, usize),
        blank: Row,
        columns: &'a [Column],
        describe: impl FnOnce(&mut Self),
    ) -> Result<Vec<Row>> {
        within("a list in a keyframe", count as usize, limit)?;
        let mut reader = Self { list, rows: vec![blank; count as usize], columns, is_sound: true };
        describe(&mut reader);
        reader.is_sound.then_some(reader.rows).ok_or(DecodeError::Invalid("a keyframe's column"))
    }
}

impl<Row> Sheet<Row> for Reader<'_, Row> {
    fn column(
        &mut self,
        name: &str,
        _: impl Fn(&mut Row) -> i64,
        set: impl Fn(&mut Row, i64) -> Option<()>,
    ) {
        let name = format!("{}.{name}", self.list);
        let mut rest = self.columns.iter().find(|it| it.name == name).map(|it| &it.values[..]);
        let mut value = 0_i64;
        let is_read = self.rows.iter_mut().try_for_each(|row| {
            let step = rest.as_mut().map_or(Ok(0), decode_varint).ok()?;
            value = value.wrapping_add((step >> 1).cast_signed() ^ -(step & 1).cast_signed());
            set(row, value)
        });
        self.is_sound &= is_read.is_some() && rest.is_none_or(<[u8]>::is_empty);
    }
}
