//! What can go wrong with the database, and how it is put to the player.

use std::io;
use std::path::Path;

use rusqlite::{Error as Sql, ErrorCode, ffi};
use skerry_app::StorageError;

use crate::limits::MAX_PATH_BYTES;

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
    #[error("the disk is full")]
    Full,
    #[error("another program has it locked")]
    Locked,
    #[error("it was moved or deleted while in use: put it back")]
    Gone,
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is damaged, and cannot be set aside while another Skerry has it open: close that")]
    DamagedInUse,
    #[error("it has been damaged time and again, so the disk may be failing")]
    DamagedAgain,
    #[error("{0}")]
    Io(io::Error),
    #[error("{0}")]
    Sql(Sql),
    #[error("{0}")]
    Migration(rusqlite_migration::Error),
}

impl Failure {
    pub fn is_damage(&self) -> bool {
        matches!(self, Self::Damaged(_))
    }

    /// Whether it says nothing of what the file holds, and may pass.
    pub fn is_of_the_disk(&self) -> bool {
        use ErrorCode::{CannotOpen, PermissionDenied, SystemIoFailure};
        matches!(self, Self::Full | Self::Locked | Self::Io(_))
            || matches!(self.code(), Some(CannotOpen | PermissionDenied | SystemIoFailure))
    }

    fn code(&self) -> Option<ErrorCode> {
        if let Self::Sql(error) = self { error.sqlite_error_code() } else { None }
    }

    pub fn explain(self, file: Option<&Path>) -> StorageError {
        let file = file.unwrap_or(Path::new(":memory:"));
        let is_too_long = cfg!(unix) && file.as_os_str().len() > MAX_PATH_BYTES;
        match self {
            Self::Missing => StorageError::Missing,
            Self::Damaged(_) => StorageError::Damaged(format!("{file:?}: {self}")),
            _ if is_too_long && self.code() == Some(ErrorCode::CannotOpen) => StorageError::Failed(
                format!("{file:?}: its path is too long: the most is {MAX_PATH_BYTES} bytes"),
            ),
            _ => StorageError::Failed(format!("{file:?}: {self}")),
        }
    }
}

impl From<Sql> for Failure {
    fn from(error: Sql) -> Self {
        let is_bad_value = matches!(
            error,
            Sql::FromSqlConversionFailure(..)
                | Sql::IntegralValueOutOfRange(..)
                | Sql::InvalidColumnType(..)
                | Sql::Utf8Error(..)
        );
        match error.sqlite_error().map(|cause| (cause.code, cause.extended_code)) {
            // The second is what a full disk gives when the log's index has to grow.
            Some((ErrorCode::DiskFull, _) | (_, ffi::SQLITE_IOERR_SHMSIZE)) => Self::Full,
            Some((ErrorCode::DatabaseBusy, _)) => Self::Locked,
            Some((ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase, _)) => {
                Self::Damaged(error.to_string())
            }
            _ if is_bad_value => Self::Damaged(error.to_string()),
            _ => Self::Sql(error),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::StorageFull { Self::Full } else { Self::Io(error) }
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
