//! The blobs of resources stay in the file's bytes.

use crate::support::{context, named, save};
use irkind::Context;
use irkind_builtin::{Blob, DenseResourceElementsAttr, IntegerType, RankedTensorType, Resource};
use irkind_bytecode::Reader;

/// A file with two resources of one name: three bytes that need no alignment, and then five aligned to 256.
fn file() -> Vec<u8> {
    let ctx = context();
    let attr = |(len, alignment): (u8, u32)| {
        let resource = Resource::new("w", Blob::copy_of(&vec![len; len.into()], alignment).unwrap());
        DenseResourceElementsAttr::get(
            &ctx,
            RankedTensorType::get(&ctx, &[len.into()], IntegerType::get(&ctx, 8)),
            &resource,
        )
    };
    save(&named(&ctx, [(3, 1), (5, 256)].map(attr)))
}

fn blobs(owner: impl AsRef<[u8]> + Send + Sync + 'static) -> [Blob; 2] {
    let ctx = Context::new();
    let aliases = Reader::new(&ctx, owner).unwrap().aliases().unwrap();
    let attr = |name| aliases.attribute(name).unwrap().cast::<DenseResourceElementsAttr>();
    let blobs = ["v0", "v1"].map(|name| attr(name).blob().unwrap());
    assert_eq!((&*blobs[0], &*blobs[1], blobs[1].alignment()), (&[3; 3][..], &[5; 5][..], 256));
    assert_eq!(blobs[1].as_ptr().addr() % 256, 0);
    blobs
}

/// The bytes of a blob from `start` on.
struct Owner(Blob, usize);

impl AsRef<[u8]> for Owner {
    fn as_ref(&self) -> &[u8] {
        &self.0[self.1..]
    }
}

#[test]
fn aligned_bytes_are_not_copied_and_outlive_the_reader() {
    let page = Blob::copy_of(&file(), 4096).unwrap();
    assert!(blobs(Owner(page.clone(), 0)).iter().all(|blob| page.as_ptr_range().contains(&blob.as_ptr())));
}

#[test]
fn a_blob_is_copied_only_if_it_would_be_misaligned() {
    let page = Blob::copy_of(&[vec![0], file()].concat(), 4096).unwrap();
    assert_eq!(blobs(Owner(page.clone(), 1)).map(|blob| page.as_ptr_range().contains(&blob.as_ptr())), [true, false]);
}
