//! A vault that lasts as long as the page.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::vault::{Access, Outcome, Transaction, Vault, end_of};

type Entries = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Default)]
pub(super) struct Memory(pub Rc<RefCell<Entries>>);

pub(super) struct Changes {
    entries: Rc<RefCell<Entries>>,
    /// What each change replaced, to put back unless it is committed.
    replaced: Vec<(String, Option<Vec<u8>>)>,
}

impl Vault for Memory {
    type Transaction = Changes;

    async fn begin(&mut self, _: Access) -> Outcome<Changes> {
        Ok(Changes { entries: self.0.clone(), replaced: Vec::new() })
    }
}

impl Changes {
    fn scan<T>(&self, folder: &str, take: impl Fn(&str, &[u8]) -> T) -> Vec<T> {
        let entries = self.entries.borrow();
        let within = entries.range(folder.to_owned()..end_of(folder));
        within.map(|(key, value)| take(key, value)).collect()
    }
}

impl Transaction for Changes {
    async fn get(&self, key: &str) -> Outcome<Option<Vec<u8>>> {
        Ok(self.entries.borrow().get(key).cloned())
    }

    async fn names_in(&self, folder: &str) -> Outcome<Vec<String>> {
        Ok(self.scan(folder, |key, _| key[folder.len()..].into()))
    }

    async fn values_in(&self, folder: &str) -> Outcome<Vec<Vec<u8>>> {
        Ok(self.scan(folder, |_, value| value.into()))
    }

    fn put(&mut self, key: &str, value: &[u8]) -> Outcome {
        let old = self.entries.borrow_mut().insert(key.into(), value.into());
        self.replaced.push((key.into(), old));
        Ok(())
    }

    fn delete(&mut self, key: &str) -> Outcome {
        let old = self.entries.borrow_mut().remove(key);
        self.replaced.push((key.into(), old));
        Ok(())
    }

    fn empty(&mut self, folder: &str) -> Outcome {
        self.scan(folder, |key, _| key.to_owned()).iter().try_for_each(|key| self.delete(key))
    }

    async fn commit(mut self) -> Outcome {
        self.replaced.clear();
        Ok(())
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        let mut entries = self.entries.borrow_mut();
        for (key, old) in self.replaced.drain(..).rev() {
            match old {
                Some(old) => entries.insert(key, old),
                None => entries.remove(&key),
            };
        }
    }
}
