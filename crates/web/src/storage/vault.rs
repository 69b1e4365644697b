//! What the storage needs of a database: bytes under text keys, in order and in transactions.

use data_encoding::HEXLOWER;
use serde::Serialize;
use serde::de::DeserializeOwned;
use skerry_app::StorageError;

pub(super) type Outcome<T = ()> = Result<T, StorageError>;

/// Counts every save and recording, so it orders their lists whatever the clock does.
const REVISION: &str = "revision";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
}

pub(super) trait Vault {
    type Transaction: Transaction;

    async fn begin(&mut self, access: Access) -> Outcome<Self::Transaction>;
}

/// Dropped before [`Transaction::commit`], it changes nothing. Await nothing else while one is open:
/// IndexedDB commits as soon as it is left idle.
pub(super) trait Transaction {
    async fn get(&self, key: &str) -> Outcome<Option<Vec<u8>>>;
    /// The rest of each key that starts so, in order.
    async fn names_in(&self, folder: &str) -> Outcome<Vec<String>>;
    /// In the same order.
    async fn values_in(&self, folder: &str) -> Outcome<Vec<Vec<u8>>>;
    fn put(&mut self, key: &str, value: &[u8]) -> Outcome;
    fn delete(&mut self, key: &str) -> Outcome;
    fn empty(&mut self, folder: &str) -> Outcome;
    async fn commit(self) -> Outcome;

    async fn entries_in(&self, folder: &str) -> Outcome<Vec<(String, Vec<u8>)>> {
        let names = self.names_in(folder).await?;
        Ok(names.into_iter().zip(self.values_in(folder).await?).collect())
    }

    async fn read<T: DeserializeOwned>(&self, key: &str) -> Outcome<Option<T>> {
        self.get(key).await?.map(|json| parse(key, &json)).transpose()
    }

    fn write(&mut self, key: &str, value: &impl Serialize) -> Outcome {
        let json = serde_json::to_vec(value);
        self.put(key, &json.map_err(|cause| StorageError::Failed(cause.to_string()))?)
    }

    fn put_or_delete(&mut self, key: &str, value: Option<&[u8]>) -> Outcome {
        match value {
            Some(value) => self.put(key, value),
            None => self.delete(key),
        }
    }

    async fn copy(&mut self, from: &str, to: &str) -> Outcome {
        let entries = self.entries_in(from).await?;
        entries.iter().try_for_each(|(name, value)| self.put(&format!("{to}{name}"), value))
    }

    async fn next_revision(&mut self) -> Outcome<u64> {
        let next = self.read::<u64>(REVISION).await?.map_or(1, |last| last.wrapping_add(1));
        self.write(REVISION, &next)?;
        Ok(next)
    }
}

/// Above every key in the folder, and below any later one.
pub(super) fn end_of(folder: &str) -> String {
    format!("{folder}\u{ffff}")
}

pub(super) fn parse<T: DeserializeOwned>(key: &str, json: &[u8]) -> Outcome<T> {
    serde_json::from_slice(json).map_err(|_| damaged(key))
}

pub(super) fn damaged(key: &str) -> StorageError {
    StorageError::Damaged(format!("the browser's copy of {key:?} is damaged"))
}

pub(super) fn hex(bytes: &[u8]) -> String {
    HEXLOWER.encode(bytes)
}

pub(super) fn unhex<const N: usize>(text: &str) -> Outcome<[u8; N]> {
    let bytes = HEXLOWER.decode(text.as_bytes()).ok();
    bytes.and_then(|bytes| bytes.try_into().ok()).ok_or_else(|| damaged(text))
}
