//! What can go wrong with the database, and how it is put to the player.

use std::path::Path;

use rusqlite::{Error as Sql, ErrorCode};
use skerry_app::StorageError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("there is no such saved game")]
    Missing,
    #[error("it is from a newer version of Skerry, and was left as it is: update to use it")]
    TooNew,
    #[error("it is another program's database, and was left as it is")]
    Foreign,
    #[error("another Skerry on this profile has saved or deleted this game meanwhile")]
    Overtaken,
    #[error("{0}")]
    Damaged(String),
    #[error("{0}")]
    Sql(Sql),
    #[error("{0}")]
    Migration(rusqlite_migration::Error),
}

impl Failure {
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Sql(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
    }

    pub fn explain(self, file: &Path) -> StorageError {
        match self {
            Self::Missing => StorageError::Missing,
            Self::Damaged(cause) => StorageError::Damaged(format!(
                "{file:?} is damaged ({cause}): restore it, or move it away to start afresh"
            )),
            other => StorageError::Failed(format!("{file:?}: {other}")),
        }
    }
}

impl From<Sql> for Failure {
    fn from(error: Sql) -> Self {
        let bad_file = matches!(
            error.sqlite_error_code(),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
        );
        let bad_value = matches!(
            error,
            Sql::FromSqlConversionFailure(..)
                | Sql::IntegralValueOutOfRange(..)
                | Sql::InvalidColumnType(..)
                | Sql::Utf8Error(..)
        );
        if bad_file || bad_value { Self::Damaged(error.to_string()) } else { Self::Sql(error) }
    }
}

impl From<rusqlite_migration::Error> for Failure {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Self::Migration(other),
        }
    }
}
