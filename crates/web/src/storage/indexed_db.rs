//! The browser's own database as a vault: one object store of byte arrays.

use js_sys::{Array, Promise, Uint8Array};
use skerry_app::StorageError;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DomException, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction,
    IdbTransactionMode,
};

use super::vault::{Access, Outcome, Transaction, Vault, damaged, end_of};

const DATABASE: &str = "skerry";
/// Of the keys' layout. A browser refuses to open a later version as an earlier one.
const VERSION: u32 = 1;
const STORE: &str = "entries";

pub(super) struct IndexedDb(IdbDatabase);

pub(super) struct Open {
    transaction: IdbTransaction,
    store: IdbObjectStore,
    /// Resolves to whether it was committed. It is made first, since an abort can come at any time.
    ended: Promise,
    is_committed: bool,
}

impl IndexedDb {
    pub async fn open() -> Outcome<Self> {
        let factory = web_sys::window().map(|window| window.indexed_db()).transpose();
        let factory = factory.map_err(explain)?.flatten().ok_or(StorageError::Withheld)?;
        let request = factory.open_with_u32(DATABASE, VERSION).map_err(explain)?;
        let upgrading = request.clone();
        let create = Closure::<dyn Fn()>::new(move || {
            // Without the store, every transaction fails and says so.
            let _ = upgrading
                .result()
                .and_then(|it| it.unchecked_into::<IdbDatabase>().create_object_store(STORE));
        });
        request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
        let database: IdbDatabase = finish(Ok(request.into())).await?.unchecked_into();
        // Or a newer Skerry in another tab would wait for this one to close.
        let closing = database.clone();
        let close = Closure::once_into_js(move || closing.close());
        database.set_onversionchange(Some(close.unchecked_ref()));
        Ok(Self(database))
    }
}

impl Vault for IndexedDb {
    type Transaction = Open;

    async fn begin(&mut self, access: Access) -> Outcome<Open> {
        let mode = match access {
            Access::Read => IdbTransactionMode::Readonly,
            Access::Write => IdbTransactionMode::Readwrite,
        };
        let begin = |vault: &Self| vault.0.transaction_with_str_and_mode(STORE, mode);
        let transaction = match begin(self) {
            Ok(transaction) => transaction,
            // A phone closes the connection of a page that sleeps, and so does clearing site data.
            Err(_) => {
                *self = Self::open().await?;
                begin(self).map_err(explain)?
            }
        };
        let ended = Promise::new(&mut |resolve, _| {
            transaction.set_oncomplete(Some(&resolve.bind1(&JsValue::NULL, &JsValue::TRUE)));
            transaction.set_onabort(Some(&resolve.bind1(&JsValue::NULL, &JsValue::FALSE)));
        });
        let store = transaction.object_store(STORE).map_err(explain)?;
        Ok(Open { transaction, store, ended, is_committed: false })
    }
}

impl Open {
    /// Once a write has failed, every other request fails too, but only for that reason.
    fn first_cause(&self, error: StorageError) -> StorageError {
        self.transaction.error().map_or(error, |cause| explain(cause.into()))
    }

    async fn ask(&self, request: Result<IdbRequest, JsValue>) -> Outcome<JsValue> {
        finish(request).await.map_err(|error| self.first_cause(error))
    }

    fn order(&self, request: Result<IdbRequest, JsValue>) -> Outcome {
        request.map(drop).map_err(|error| self.first_cause(explain(error)))
    }
}

impl Transaction for Open {
    async fn get(&self, key: &str) -> Outcome<Option<Vec<u8>>> {
        let value = self.ask(self.store.get(&key.into())).await?;
        (!value.is_undefined()).then(|| bytes_of(value, key)).transpose()
    }

    async fn names_in(&self, folder: &str) -> Outcome<Vec<String>> {
        let keys = self.ask(self.store.get_all_keys_with_key(&range(folder)?)).await?;
        let name = |key: JsValue| Some(key.as_string()?.strip_prefix(folder)?.to_owned());
        Array::from(&keys).iter().map(|key| name(key).ok_or_else(|| damaged(folder))).collect()
    }

    async fn values_in(&self, folder: &str) -> Outcome<Vec<Vec<u8>>> {
        let values = self.ask(self.store.get_all_with_key(&range(folder)?)).await?;
        Array::from(&values).iter().map(|value| bytes_of(value, folder)).collect()
    }

    fn put(&mut self, key: &str, value: &[u8]) -> Outcome {
        self.order(self.store.put_with_key(&Uint8Array::from(value), &key.into()))
    }

    fn delete(&mut self, key: &str) -> Outcome {
        self.order(self.store.delete(&key.into()))
    }

    fn empty(&mut self, folder: &str) -> Outcome {
        self.order(self.store.delete(&range(folder)?))
    }

    async fn commit(mut self) -> Outcome {
        self.is_committed = JsFuture::from(self.ended.clone()).await == Ok(JsValue::TRUE);
        if self.is_committed {
            return Ok(());
        }
        Err(self.first_cause(StorageError::Failed("the browser gave up the write".into())))
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        if !self.is_committed {
            // It fails only if the transaction has ended already.
            let _ = self.transaction.abort();
        }
    }
}

async fn finish(request: Result<IdbRequest, JsValue>) -> Outcome<JsValue> {
    let request = request.map_err(explain)?;
    let done = Promise::new(&mut |resolve, _| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&resolve));
    });
    JsFuture::from(done).await.map_err(explain)?;
    match request.error().map_err(explain)? {
        Some(error) => Err(explain(error.into())),
        None => request.result().map_err(explain),
    }
}

fn range(folder: &str) -> Outcome<JsValue> {
    Ok(IdbKeyRange::bound(&folder.into(), &end_of(folder).into()).map_err(explain)?.into())
}

fn bytes_of(value: JsValue, key: &str) -> Outcome<Vec<u8>> {
    Ok(value.dyn_into::<Uint8Array>().map_err(|_| damaged(key))?.to_vec())
}

fn explain(error: JsValue) -> StorageError {
    let Some(error) = error.dyn_ref::<DomException>() else {
        return StorageError::Failed(format!("{error:?}"));
    };
    match error.name().as_str() {
        "QuotaExceededError" => StorageError::OverQuota,
        "SecurityError" => StorageError::Withheld,
        "VersionError" => StorageError::Failed(
            "this browser's saves are from a newer Skerry, and were left as they are".into(),
        ),
        name => StorageError::Failed(format!("{name}: {}", error.message())),
    }
}
