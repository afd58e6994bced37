//! Data that is owned outside the context, and the named slots that hold it.

use super::Element;
use irkind::{Result, ensure};
use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::Deref,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// A named slot for a [`Blob`], which attributes refer to and a file holds once.
///
/// Clones share the slot and equal each other; no two others are equal, whatever their names. A context keeps
/// the slot alive, but the blob can be replaced or released at any time.
#[derive(Clone)]
pub struct Resource(Arc<Slot>);

struct Slot {
    name: Box<str>,
    blob: Mutex<Option<Blob>>,
}

impl Resource {
    /// A new resource. Where one text has several of a name, the later ones get a suffix there.
    pub fn new(name: &str, blob: impl Into<Option<Blob>>) -> Self {
        Self(Arc::new(Slot { name: name.into(), blob: Mutex::new(blob.into()) }))
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Its data, unless that was released or never given.
    pub fn blob(&self) -> Option<Blob> {
        self.lock().clone()
    }

    /// Gives it data, and returns what it had.
    pub fn set_blob(&self, blob: Blob) -> Option<Blob> {
        self.lock().replace(blob)
    }

    /// Takes its data away. The memory is freed when the last clone of the blob drops.
    pub fn release(&self) -> Option<Blob> {
        self.lock().take()
    }

    fn lock(&self) -> MutexGuard<'_, Option<Blob>> {
        self.0.blob.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PartialEq for Resource {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Resource {}

impl Hash for Resource {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl fmt::Debug for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Resource").field("name", &self.name()).field("blob", &self.blob()).finish()
    }
}

/// Shared, immutable bytes with a known alignment. Cloning copies no data.
///
/// ```
/// use irkind_builtin::Blob;
///
/// let blob = Blob::from(vec![1.5f32, 2.0]);
/// assert_eq!((blob.len(), blob.alignment()), (8, 4));
/// assert_eq!(blob.as_slice::<f32>(), Some(&[1.5, 2.0][..]));
/// ```
#[derive(Clone)]
pub struct Blob {
    owner: Arc<dyn AsRef<[u8]> + Send + Sync>,
    alignment: u32,
}

/// A copy is aligned no further than a page, whatever it asks for.
const MAX_ALIGNMENT: usize = 4096;

impl Blob {
    /// The bytes that `owner` lends, such as those of a mapped file, with no copy.
    ///
    /// # Errors
    /// If `alignment` is not a power of two, or the bytes do not have it.
    pub fn from_owner(owner: impl AsRef<[u8]> + Send + Sync + 'static, alignment: u32) -> Result<Self> {
        check_alignment(alignment)?;
        let blob = Self { owner: Arc::new(owner), alignment };
        let is_aligned = blob.is_empty() || blob.as_ptr().addr().is_multiple_of(alignment as usize);
        ensure!(is_aligned, "the bytes are not aligned to {alignment}");
        Ok(blob)
    }

    /// A copy of `bytes`. In memory it has `alignment`, but at least 8 and at most 4,096.
    ///
    /// # Errors
    /// If `alignment` is not a power of two.
    pub fn copy_of(bytes: &[u8], alignment: u32) -> Result<Self> {
        check_alignment(alignment)?;
        let step = (alignment as usize).clamp(8, MAX_ALIGNMENT);
        let mut buffer = Vec::<u8>::with_capacity(bytes.len() + step);
        let start = buffer.as_ptr().addr().wrapping_neg() % step;
        buffer.resize(start, 0);
        buffer.extend_from_slice(bytes);
        Ok(Self { owner: Arc::new(Tail { buffer, start }), alignment })
    }

    /// The alignment that a file records for it.
    pub fn alignment(&self) -> u32 {
        self.alignment
    }

    /// The bytes as a slice of `T`, if their length, alignment and values allow that.
    pub fn as_slice<T: Element>(&self) -> Option<&[T]> {
        if self.is_empty() { Some(&[]) } else { bytemuck::checked::try_cast_slice(self).ok() }
    }
}

fn check_alignment(alignment: u32) -> Result<()> {
    ensure!(alignment.is_power_of_two(), "the alignment {alignment} is not a power of two");
    Ok(())
}

/// Takes the vector over, with no copy.
impl<T: Element> From<Vec<T>> for Blob {
    fn from(values: Vec<T>) -> Self {
        Self { owner: Arc::new(Values(values)), alignment: align_of::<T>() as u32 }
    }
}

impl Deref for Blob {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        (*self.owner).as_ref()
    }
}

impl fmt::Debug for Blob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Blob").field("len", &self.len()).field("alignment", &self.alignment).finish()
    }
}

struct Values<T>(Vec<T>);

impl<T: Element> AsRef<[u8]> for Values<T> {
    fn as_ref(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }
}

struct Tail {
    buffer: Vec<u8>,
    start: usize,
}

impl AsRef<[u8]> for Tail {
    fn as_ref(&self) -> &[u8] {
        &self.buffer[self.start..]
    }
}
