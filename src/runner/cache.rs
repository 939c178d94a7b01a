//! Builds, kept between checks under a hash of all that goes into them.

use std::cmp::Reverse;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;

use super::PrepareError;
use super::cleanup::Scratch;
use crate::messages::Message;

/// Written last, and again at each use.
const STAMP: &str = "used";
const KEPT_BUILDS: usize = 40;
/// A younger build may be running in another check.
const SAFE_AGE: Duration = Duration::from_hours(1);
const STALE_AGE: Duration = Duration::from_hours(30 * 24);

/// The user's cache folder for banrye, created if need be. `BANRYE_CACHE` overrides it.
pub fn cache_folder() -> Result<PathBuf, Message> {
    let unusable = |cause: &dyn ToString| t!("runner-no-cache", cause = cause.to_string());
    let folder = match std::env::var_os("BANRYE_CACHE").filter(|chosen| !chosen.is_empty()) {
        Some(chosen) => std::path::absolute(chosen).map_err(|cause| unusable(&cause))?,
        None => etcetera::base_strategy::choose_native_strategy()
            .map_err(|cause| unusable(&cause))?
            .cache_dir()
            .join("banrye"),
    };
    fs::create_dir_all(&folder)
        .map_err(|cause| unusable(&format!("{}: {cause}", folder.display())))?;
    Ok(folder)
}

/// A folder of built files.
pub enum Build {
    Cached(PathBuf),
    Temporary(Scratch),
}

impl Build {
    /// The build for `key`, in which `make` puts `product` unless the cache has it already.
    pub fn cached(
        key: impl Hash,
        product: &str,
        make: impl FnOnce(&Path) -> Result<(), PrepareError>,
    ) -> Result<Self, PrepareError> {
        // Unit tests must neither fill the user's cache nor be spared a build by it.
        let builds = (!cfg!(test)).then(cache_folder).and_then(Result::ok);
        Self::cached_in(builds.map(|cache| cache.join("builds")).as_deref(), key, product, make)
    }

    fn cached_in(
        builds: Option<&Path>,
        key: impl Hash,
        product: &str,
        make: impl FnOnce(&Path) -> Result<(), PrepareError>,
    ) -> Result<Self, PrepareError> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let home = builds.map(|builds| builds.join(format!("{:016x}", hasher.finish())));
        if let Some(home) = home.clone().filter(|home| is_whole(home, product)) {
            // A read-only cache still serves.
            let _ = fs::write(home.join(STAMP), "\n");
            return Ok(Self::Cached(home));
        }
        let beside_home = builds.and_then(|builds| {
            fs::create_dir_all(builds).ok()?;
            prune(builds);
            Scratch::inside(builds).ok()
        });
        let scratch = beside_home.map_or_else(Scratch::new, Ok)?;
        make(scratch.path())?;
        fs::write(scratch.path().join(STAMP), "\n")?;
        // The rename shows all of a build or none. If it fails, another check may have won.
        match home.filter(|home| fs::rename(scratch.path(), home).is_ok()) {
            Some(home) => Ok(Self::Cached(home)),
            None => Ok(Self::Temporary(scratch)),
        }
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Cached(folder) => folder,
            Self::Temporary(scratch) => scratch.path(),
        }
    }
}

/// Clears away a build whose product a cleaner or a virus scanner has taken.
fn is_whole(home: &Path, product: &str) -> bool {
    let stamped = home.join(STAMP).exists();
    if stamped && !home.join(product).exists() {
        let _ = fs::remove_dir_all(home);
        return false;
    }
    stamped
}

fn prune(builds: &Path) {
    let age = |path: &Path| fs::metadata(path).ok()?.modified().ok()?.elapsed().ok();
    let mut found: Vec<_> = (fs::read_dir(builds).into_iter().flatten().flatten())
        .map(|entry| entry.path())
        .filter_map(|folder| Some((age(&folder.join(STAMP)).or_else(|| age(&folder))?, folder)))
        .collect();
    found.sort_by_key(|(age, _)| Reverse(*age));
    let surplus = found.len().saturating_sub(KEPT_BUILDS);
    for (index, (age, folder)) in found.into_iter().enumerate() {
        if age > STALE_AGE || index < surplus && age > SAFE_AGE {
            // What cannot go now goes next time.
            let _ = fs::remove_file(folder.join(STAMP));
            let _ = fs::remove_dir_all(folder);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::time::SystemTime;

    use super::*;

    fn build(builds: &Path, key: usize, made: &Cell<u32>) -> Build {
        let make = |folder: &Path| {
            made.set(made.get() + 1);
            Ok(fs::write(folder.join("product"), key.to_string())?)
        };
        Build::cached_in(Some(builds), key, "product", make).unwrap()
    }

    #[test]
    fn a_build_is_made_once_for_each_key_and_again_if_its_product_is_gone() {
        let (builds, made) = (tempfile::tempdir().unwrap(), Cell::new(0));
        let [first, again, other] = [1, 1, 2].map(|key| build(builds.path(), key, &made));
        assert_eq!(made.get(), 2);
        assert_eq!(first.path(), again.path());
        assert_ne!(first.path(), other.path());

        fs::remove_file(first.path().join("product")).unwrap();
        assert_eq!(build(builds.path(), 1, &made).path(), first.path());
        assert!(first.path().join("product").exists());
    }

    #[test]
    fn the_loser_of_a_race_keeps_a_whole_build_and_leaves_nothing() {
        let builds = tempfile::tempdir().unwrap();
        let loser = Build::cached_in(Some(builds.path()), 1_usize, "product", |folder| {
            build(builds.path(), 1, &Cell::new(0));
            Ok(fs::write(folder.join("product"), "1")?)
        });
        assert!(loser.unwrap().path().join("product").exists());
        assert_eq!(fs::read_dir(builds.path()).unwrap().count(), 1);
    }

    #[test]
    fn pruning_drops_the_oldest_builds_but_none_in_recent_use() {
        let (builds, made) = (tempfile::tempdir().unwrap(), Cell::new(0));
        let all: Vec<_> =
            (0..KEPT_BUILDS + 3).map(|key| build(builds.path(), key, &made)).collect();
        let stamp = fs::File::create(all[5].path().join(STAMP)).unwrap();
        stamp.set_modified(SystemTime::now() - 2 * SAFE_AGE).unwrap();
        drop(stamp);
        prune(builds.path());
        let gone: Vec<_> = (0..all.len()).filter(|&key| !all[key].path().exists()).collect();
        assert_eq!(gone, [5]);
    }
}
