//! Data that is owned outside the context, and the named slots that hold it.

use super::{
    Element,
    native::{VecBytes, cast_bytes},
};
use irkind::{Result, ensure, param::SharedBytes};
use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::{Deref, Range},
    sync::{
        Arc, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

/// A named slot for a [`Blob`], which attributes refer to and a file holds once.
///
/// A resource equals only its own clones, which share its slot: two resources of one name are still different.
/// A context keeps the slot alive, but the blob in it can be replaced or released at any time.
#[derive(Clone)]
pub struct Resource(Arc<Slot>);

struct Slot {
    /// How many resources were made before it. It is what is hashed, so that namesakes sort in their order of making.
    serial: u64,
    name: Box<str>,
    blob: Mutex<Option<Blob>>,
}

impl Resource {
    /// A new resource. Its name is its key in text. If an earlier resource in that text has the name, the key gets a
    /// suffix such as `$dup1`, which parsing drops again.
    pub fn new(name: &str, blob: impl Into<Option<Blob>>) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self(Arc::new(Slot { serial: MADE.fetch_add(1, Relaxed), name: name.into(), blob: Mutex::new(blob.into()) }))
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Its data, unless that was released or never given.
    pub fn blob(&self) -> Option<Blob> {
        self.lock().clone()
    }

    /// Gives it data, and returns the data that it had before.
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
        self.0.serial.hash(state);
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
    bytes: SharedBytes,
    alignment: u32,
    /// If `bytes` lack the alignment, the copy that has it. Aligning can take far more memory than the data, so a file
    /// of many small blobs would be costly to load. Such a copy is made only when the blob is first dereferenced.
    aligned_copy: Option<Arc<OnceLock<SharedBytes>>>,
}

impl Blob {
    /// The largest alignment that [`copy_of`](Self::copy_of) gives, which is that of a huge page: 2 MiB.
    pub const MAX_COPY_ALIGNMENT: u32 = 2 << 20;

    /// The bytes that `owner` lends, such as those of a mapped file, with no copy.
    ///
    /// # Errors
    /// If `alignment` is not a power of two, or the bytes do not have it.
    pub fn from_owner(owner: impl AsRef<[u8]> + Send + Sync + 'static, alignment: u32) -> Result<Self> {
        check_alignment(alignment)?;
        let bytes = SharedBytes::from_owner(owner);
        if bytes.as_ptr().addr().is_multiple_of(alignment as usize) {
            return Ok(Self { bytes, alignment, aligned_copy: None });
        }
        // An empty owner has no memory, and so no say in its address.
        ensure!(bytes.is_empty(), "the bytes are not aligned to {alignment}");
        Self::copy_of(&[], alignment)
    }

    /// A copy of `bytes`, whose address is a multiple of both `alignment` and 8. To find such an address it
    /// allocates up to `alignment` bytes more.
    ///
    /// # Errors
    /// If `alignment` is not a power of two, or is above [`MAX_COPY_ALIGNMENT`](Self::MAX_COPY_ALIGNMENT).
    pub fn copy_of(bytes: &[u8], alignment: u32) -> Result<Self> {
        Self::filled(bytes.len(), alignment, |room| {
            room.copy_from_slice(bytes);
            Ok(())
        })
    }

    /// A blob of `len` bytes that `fill` writes, aligned as for [`copy_of`](Self::copy_of).
    pub(super) fn filled(len: usize, alignment: u32, fill: impl FnOnce(&mut [u8]) -> Result<()>) -> Result<Self> {
        check_alignment(alignment)?;
        let limit = Self::MAX_COPY_ALIGNMENT;
        ensure!(alignment <= limit, "the alignment {alignment} is above the limit of {limit}");
        let is_deferred = alignment as usize > len.max(64);
        let (mut buffer, room) = aligned_room(len, if is_deferred { 1 } else { alignment });
        fill(&mut buffer[room.clone()])?;
        let bytes = SharedBytes::from_owner(buffer).slice(room);
        Ok(Self { bytes, alignment, aligned_copy: is_deferred.then(Arc::default) })
    }

    /// The bytes, at any address. Unlike dereferencing the blob, this never allocates.
    pub fn unaligned(&self) -> &[u8] {
        &self.bytes
    }

    /// A power of two that the address of its bytes is a multiple of. A file records it.
    pub fn alignment(&self) -> u32 {
        self.alignment
    }

    /// The bytes as a slice of `T`, if their length, alignment and values allow that.
    pub fn as_slice<T: Element>(&self) -> Option<&[T]> {
        cast_bytes(self)
    }
}

/// Zeros, and a range of `len` of them whose address is a multiple of both `alignment` and 8.
fn aligned_room(len: usize, alignment: u32) -> (Vec<u8>, Range<usize>) {
    let step = alignment.max(8) as usize;
    let buffer = vec![0u8; len + step];
    let start = buffer.as_ptr().addr().wrapping_neg() % step;
    (buffer, start..start + len)
}

fn check_alignment(alignment: u32) -> Result<()> {
    ensure!(alignment.is_power_of_two(), "the alignment {alignment} is not a power of two");
    Ok(())
}

/// Takes the vector over, with no copy.
impl<T: Element> From<Vec<T>> for Blob {
    fn from(values: Vec<T>) -> Self {
        Self { bytes: SharedBytes::from_owner(VecBytes(values)), alignment: align_of::<T>() as u32, aligned_copy: None }
    }
}

impl Deref for Blob {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        let Some(copy) = &self.aligned_copy else { return &self.bytes };
        copy.get_or_init(|| {
            let (mut buffer, room) = aligned_room(self.bytes.len(), self.alignment);
            buffer[room.clone()].copy_from_slice(&self.bytes);
            SharedBytes::from_owner(buffer).slice(room)
        })
    }
}

impl AsRef<[u8]> for Blob {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl fmt::Debug for Blob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Blob").field("len", &self.bytes.len()).field("alignment", &self.alignment).finish()
    }
}
