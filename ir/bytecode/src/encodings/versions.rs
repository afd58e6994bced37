//! Tells which version of a dialect's encodings a file has, from what the file says about itself.

use super::Encodings;
use crate::{Cursor, Emit, Error, Result};
use irkind::{Context, Printer, ensure, param::SharedBytes};
use std::{
    fmt,
    ops::{Bound, RangeBounds, RangeInclusive},
};

/// The latest release of MLIR whose encodings are known.
pub(crate) const LATEST_MLIR: u32 = 24;

/// How a file tells the version of a dialect's encodings. It is the `[version = ..]` of
/// [`encodings!`](crate::encodings).
///
/// A `u64` is a version of the dialect's own. Files record it as a varint, one that records none has the version 0,
/// and a later one is refused. [`MlirRelease`] is for MLIR's own dialects. Implement this for any other scheme.
pub trait Versioning: Sync {
    /// What a file for this release of MLIR records as the dialect's version, if anything.
    fn record(&self, mlir_version: u32) -> Option<Vec<u8>>;

    /// The versions that a file may have, or `None` if it does not tell. In the latter case only the encodings that
    /// are the same in all versions can be used.
    ///
    /// # Errors
    /// If none can, as the file is of a later version.
    fn versions(&self, origin: &Origin) -> Result<Option<RangeInclusive<u64>>>;
}

impl Versioning for u64 {
    fn record(&self, _: u32) -> Option<Vec<u8>> {
        let mut record = Vec::new();
        record.emit_varint(*self);
        (*self > 0).then_some(record)
    }

    fn versions(&self, origin: &Origin) -> Result<Option<RangeInclusive<u64>>> {
        let version = match origin.dialect_version().map(varints) {
            None => 0,
            Some(numbers) => match numbers.as_deref() {
                Some(&[version]) if version <= *self => version,
                _ => return Err(Error::new(format_args!("the latest version that is known is {self}"))),
            },
        };
        Ok(Some(version..=version))
    }
}

/// The [`Versioning`] of a dialect whose encodings change from one release of MLIR to the next, and which records no
/// version of its own. Its versions are the numbers of those releases, as [`Origin::mlir_versions`] tells them.
#[derive(Clone, Copy, Debug)]
pub struct MlirRelease;

impl Versioning for MlirRelease {
    fn record(&self, _: u32) -> Option<Vec<u8>> {
        None
    }

    fn versions(&self, origin: &Origin) -> Result<Option<RangeInclusive<u64>>> {
        ensure!(origin.dialect_version.is_none(), "no release of MLIR up to {LATEST_MLIR} records one for it");
        let known = origin.mlir_versions().filter(|releases| *releases.end() <= LATEST_MLIR);
        Ok(known.map(|releases| u64::from(*releases.start())..=u64::from(*releases.end())))
    }
}

/// What a file says about where one dialect's entries came from.
#[derive(Clone, Debug)]
pub struct Origin {
    producer: SharedBytes,
    dialect_version: Option<SharedBytes>,
    has_builtin_version: bool,
}

/// No more of a producer or a version than this is searched or shown, however long a file makes it.
const MAX_LABEL: usize = 200;

impl Origin {
    pub(crate) fn new(producer: SharedBytes, dialect_version: Option<SharedBytes>, has_builtin_version: bool) -> Self {
        Self { producer, dialect_version, has_builtin_version }
    }

    /// What the program that wrote the file calls itself.
    pub fn producer(&self) -> &[u8] {
        &self.producer
    }

    /// The version that the file records for the dialect, in a form of the dialect's own.
    pub fn dialect_version(&self) -> Option<Cursor<'_>> {
        self.dialect_version.as_deref().map(Cursor::new)
    }

    /// The releases of MLIR whose encodings the file may have, or `None` if it does not tell.
    ///
    /// | Producer | Releases |
    /// |---|---|
    /// | `irkind` | 22 |
    /// | One with `MLIR` and a number in it, such as `MLIR22.1.0` | That number |
    /// | A development build, such as `MLIR23.0.0git` | That number and the one before, as it has only some of the changes between them |
    ///
    /// A development build that gives the builtin dialect a version, as MLIR does since just before 23, counts as its
    /// release.
    pub fn mlir_versions(&self) -> Option<RangeInclusive<u32>> {
        let producer = label(&self.producer);
        let release = match producer.split_once("MLIR") {
            Some((_, rest)) => rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?,
            None if producer == default_producer(Printer::DEFAULT_MLIR_VERSION) => Printer::DEFAULT_MLIR_VERSION,
            None => return None,
        };
        let is_unfinished = producer.contains("git") && (!self.has_builtin_version || release > LATEST_MLIR);
        let is_consistent = if self.has_builtin_version { release >= 23 } else { release <= 23 };
        is_consistent.then(|| release.saturating_sub(is_unfinished.into())..=release)
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the file is from `{}`, and gives the dialect ", label(&self.producer).escape_debug())?;
        match self.dialect_version().map(varints) {
            None => f.write_str("no version"),
            Some(None) => f.write_str("a version that is not a list of numbers"),
            Some(Some(numbers)) => {
                write!(f, "the version {}", Vec::from_iter(numbers.iter().map(u64::to_string)).join("."))
            }
        }
    }
}

/// What a file for this release of MLIR calls its producer, unless the writer is told another name.
pub(crate) fn default_producer(mlir_version: u32) -> String {
    if mlir_version == Printer::DEFAULT_MLIR_VERSION {
        "irkind".into()
    } else {
        format!("irkind for MLIR{mlir_version}")
    }
}

/// The start of a name that a file gives, as text.
pub(crate) fn label(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_LABEL)]).into_owned()
}

/// The numbers of a version that is a short list of varints.
fn varints(mut cursor: Cursor<'_>) -> Option<Vec<u64>> {
    let is_short = cursor.rest().len() <= MAX_LABEL;
    is_short.then(|| std::iter::from_fn(|| (!cursor.rest().is_empty()).then(|| cursor.varint().ok())).collect())?
}

/// A dialect's encodings, as one file has them.
#[derive(Clone)]
pub(crate) struct Codec {
    pub(crate) dialect: String,
    pub(crate) encodings: &'static dyn Encodings,
    /// Whether the entries are the pieces of `fallback`, which `encodings` has no part in.
    pub(crate) is_private: bool,
    pub(crate) origin: Origin,
    versions: Option<RangeInclusive<u64>>,
}

impl Codec {
    /// # Errors
    /// If the dialect has no encodings in `ctx`, or the file is of a later version of them.
    pub(crate) fn new(ctx: &Context, dialect: &str, origin: Origin) -> Result<Self> {
        let refuse = |why: &dyn fmt::Display| {
            Error::new(format_args!("the entry is in an encoding of the dialect `{}`, {why}", dialect.escape_debug()))
        };
        let encodings = super::of(ctx, dialect).ok_or_else(|| match ctx.has_dialect(dialect) {
            true => refuse(&"which has none: declare them with `encodings!` or import its `*Bytecode.td`, or for a dialect of irkind turn on its `bytecode` feature"),
            false => refuse(&"which is not loaded"),
        })?;
        let versions = encodings.versioning().map_or(Ok(None), |versioning| versioning.versions(&origin));
        let versions = versions.map_err(|why| refuse(&format_args!("of an unknown version: {origin}, but {why}")))?;
        Ok(Self {
            dialect: dialect.into(),
            encodings,
            is_private: dialect == crate::fallback::PRIVATE_DIALECT,
            origin,
            versions,
        })
    }

    /// Whether the file's version is in `range`, or `None` if the file does not tell.
    #[inline]
    pub(crate) fn is_version_in(&self, range: &impl RangeBounds<u64>) -> Option<bool> {
        let (first, last) = self.versions.clone()?.into_inner();
        if range.contains(&first) && range.contains(&last) {
            return Some(true);
        }
        let is_before = !(Bound::Unbounded, range.end_bound().cloned()).contains(&first);
        (is_before || !(range.start_bound().cloned(), Bound::Unbounded).contains(&last)).then_some(false)
    }

    /// The error for an entry whose layout the file does not tell.
    #[cold]
    pub(crate) fn unknown_layout(&self) -> Error {
        let Self { dialect, origin, .. } = self;
        Error::new(format_args!(
            "the layout of this `{dialect}` entry differs between versions, and is unknown for this one: {origin}"
        ))
    }
}
