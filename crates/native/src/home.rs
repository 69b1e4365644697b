//! Where a player's key, saves and pictures are kept.

use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

use crate::RuntimeError;

/// Names the profile's folder, when no option does.
pub const DATA_DIR_VARIABLE: &str = "SKERRY_DATA_DIR";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    /// With none, the key and the saves last only as long as the process.
    profile: Option<PathBuf>,
    pictures: PathBuf,
}

impl Home {
    /// The folder given, else the one in [`DATA_DIR_VARIABLE`], else the platform's.
    pub fn find(data_dir: Option<PathBuf>) -> Result<Self, RuntimeError> {
        let named = [data_dir, std::env::var_os(DATA_DIR_VARIABLE).map(PathBuf::from)];
        if let Some(folder) = named.into_iter().flatten().find(|dir| !dir.as_os_str().is_empty()) {
            return Ok(Self::at(folder));
        }
        let platform = ProjectDirs::from("", "", "Skerry").ok_or(RuntimeError::NoHome)?;
        let home = Self::at(platform.data_local_dir().to_owned());
        Ok(Self { pictures: platform_pictures().unwrap_or(home.pictures), ..home })
    }

    /// A profile that keeps everything, pictures too, in one folder.
    pub fn at(folder: PathBuf) -> Self {
        Self { pictures: folder.join("exports"), profile: Some(folder) }
    }

    pub fn with_pictures_in(self, pictures: PathBuf) -> Self {
        Self { pictures, ..self }
    }

    /// A new player who leaves no key or save behind.
    pub fn throwaway() -> Self {
        Self { profile: None, pictures: platform_pictures().unwrap_or_else(|| ".".into()) }
    }

    /// The profile's folder, if anything is kept.
    pub fn profile(&self) -> Option<&Path> {
        self.profile.as_deref()
    }

    pub(crate) fn pictures(&self) -> &Path {
        &self.pictures
    }

    /// Makes the profile's folder if it is not there yet.
    pub(crate) fn prepare(&self) -> Result<Option<&Path>, RuntimeError> {
        let Some(folder) = &self.profile else { return Ok(None) };
        std::fs::create_dir_all(folder)
            .map_err(|cause| RuntimeError::Folder { folder: folder.clone(), cause })?;
        Ok(Some(folder))
    }
}

fn platform_pictures() -> Option<PathBuf> {
    let user = UserDirs::new()?;
    user.picture_dir().filter(|folder| folder.is_dir()).map(|folder| folder.join("Skerry"))
}
