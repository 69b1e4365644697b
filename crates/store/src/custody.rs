//! Has the database open for each query, and replaces it when one finds it damaged.

use std::path::{Path, PathBuf};
use std::time::Duration;

use skerry_app::Salvage;

use crate::aside;
use crate::database::{Database, Stamps};
use crate::failure::Failure;
use crate::lease::Lease;
use crate::limits::{MAX_REPLACEMENTS, SOLE_LEASE_PATIENCE};

pub(crate) struct Custody {
    /// Absolute. With none, the database is in memory.
    file: Option<PathBuf>,
    /// It is before the lease so that it is closed first.
    database: Option<Database>,
    lease: Option<Lease>,
    /// The database's, while it is closed.
    stamps: Stamps,
    /// How long to wait for other processes to let go. Only the first wait is worth it.
    patience: Duration,
    replacements: u32,
    /// Until the app has been told.
    pub salvage: Option<Salvage>,
}

impl Custody {
    pub fn of(file: Option<PathBuf>) -> Self {
        Self {
            file,
            database: None,
            lease: None,
            stamps: Stamps::new(),
            patience: SOLE_LEASE_PATIENCE,
            replacements: 0,
            salvage: None,
        }
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// A query that meets damage is run again, at last on the replacement.
    pub fn run<T>(
        &mut self,
        query: impl Fn(&mut Database) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let outcome = self.attempt(&query);
        let Some(file) = self.file.clone().filter(|_| is_damage(&outcome)) else {
            return outcome;
        };
        if self.replacements == MAX_REPLACEMENTS {
            return Err(Failure::DamagedAgain);
        }
        let Some(sole) = Lease::sole(&file, std::mem::take(&mut self.patience))? else {
            // The process that has it open may be one that has just replaced it.
            let outcome = self.attempt(&query);
            return if is_damage(&outcome) { Err(Failure::DamagedInUse) } else { outcome };
        };

        // Another may have replaced it and gone, or the disk may have misread it only once.
        self.lease = Some(sole);
        let outcome = self.attempt_with_lease(&query);
        let replaced = outcome.as_ref().err().filter(|it| it.is_damage()).map(|cause| {
            tracing::warn!("setting {file:?} aside: {cause}");
            aside::replace(&file)
        });
        self.close();
        self.lease = None;
        let Some(salvage) = replaced.transpose()? else { return outcome };
        (self.salvage, self.replacements) = (Some(salvage), self.replacements + 1);
        self.attempt(&query)
    }

    fn attempt<T>(
        &mut self,
        query: &impl Fn(&mut Database) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        if let (None, Some(file)) = (&self.lease, &self.file) {
            self.lease = Some(Lease::shared(file)?);
        }
        let outcome = self.attempt_with_lease(query);
        if self.database.is_none() {
            self.lease = None;
        }
        outcome
    }

    /// Damage leaves the database closed.
    fn attempt_with_lease<T>(
        &mut self,
        query: &impl Fn(&mut Database) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let database = self.open()?;
        let changes = database.connection.total_changes();
        let outcome = query(database);
        let has_written = outcome.is_ok() && database.connection.total_changes() > changes;
        if has_written && database.is_exclusive {
            // There is room again, so other processes may share it once more.
            self.close();
        } else if is_damage(&outcome) && self.file.is_some() {
            self.database.take().into_iter().for_each(Database::abandon);
        }
        outcome
    }

    fn open(&mut self) -> Result<&mut Database, Failure> {
        let file = self.file.as_deref();
        match &mut self.database {
            // SQLite would go on writing to it, and report each save as done.
            Some(_) if file.is_some_and(|file| !file.exists()) => Err(Failure::Gone),
            Some(database) => Ok(database),
            None if file.is_some_and(aside::is_unfinished) => {
                Err(Failure::Damaged("it was being set aside".into()))
            }
            closed => {
                let database = Database::open(file)?;
                Ok(closed.insert(Database { stamps: std::mem::take(&mut self.stamps), ..database }))
            }
        }
    }

    fn close(&mut self) {
        self.stamps = self.database.take().map(|database| database.stamps).unwrap_or_default();
    }
}

fn is_damage<T>(outcome: &Result<T, Failure>) -> bool {
    outcome.as_ref().is_err_and(Failure::is_damage)
}
