//! The blobs of resources stay in the file's bytes.

use crate::support::{InlineAttr, RecordType, contains, context, mlir_opt, named, save};
use irkind::Context;
use irkind_builtin::{Blob, DenseElementsAttr, DenseResourceElementsAttr, IntegerType, RankedTensorType, Resource};
use irkind_bytecode::Reader;
use std::sync::Arc;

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

#[test]
fn a_failed_read_keeps_no_part_of_the_file() {
    let weights = "dense_resource<w> : tensor<1xi8>";
    let large = format!("dense<\"0x{}01\"> : tensor<65537xi8>", "07".repeat(1 << 16));
    // The context that reads lacks the dialects of the last items.
    for items in
        [format!("{weights}, !llvm.ptr"), format!("#plain.pair<{weights}, unit>"), format!("{large}, !llvm.ptr")]
    {
        let text = format!(r#"#a = [{items}] {{-# dialect_resources: {{ builtin: {{ w: "0x0100000007" }} }} #-}}"#);
        let (file, bare): (Arc<[u8]>, _) = (save(&context().parse_aliases(&text).unwrap()).into(), Context::new());
        assert!(Reader::new(&bare, file.clone()).unwrap().aliases().is_err());
        if !contains(&file, "irkind.file") {
            let mut reader = Reader::new(&bare, file.clone()).unwrap();
            assert!(reader.rewrite(&mut irkind::Replacer::new(&bare), Vec::new()).is_err());
            assert!(reader.attribute(0).is_err());
        }
        assert_eq!(Arc::strong_count(&file), 1);
    }
}

#[test]
fn large_dense_elements_that_are_read_by_index_stay_in_the_file() {
    let (ctx, other) = (context(), context());
    let ty = RankedTensorType::get(&ctx, &[1 << 16], IntegerType::get(&ctx, 32));
    let dense = DenseElementsAttr::get(&ctx, ty, &Vec::from_iter(0..1i32 << 16));
    let file: Arc<[u8]> = save(&named(&ctx, [dense])).into();
    let loaded = Reader::new(&other, file.clone()).unwrap().attribute(0).unwrap();
    assert_eq!((loaded.sub_elements()[0].fingerprint(), Arc::strong_count(&file)), (dense.fingerprint(), 2));
}

#[test]
#[ignore = "needs mlir-opt-22, from Debian's mlir-22-tools"]
fn a_resource_in_one_of_mlirs_texts_gets_its_data() {
    let module = r#"
        module attributes {t.a = #dlti.dl_entry<"k", dense_resource<w> : tensor<1xi8>>} {}
        {-# dialect_resources: { builtin: { w: "0x0100000007" } } #-}"#;
    let ctx = context();
    let mut reader = Reader::new(&ctx, mlir_opt(&["--emit-bytecode"], module.as_bytes())).unwrap();
    let entries = Vec::from_iter((0..reader.attribute_count()).map(|index| reader.attribute(index).unwrap()));
    assert!(named(&ctx, entries).to_text().unwrap().contains("0x0100000007"));
}

/// Each body that is tried needs the section. Parsing that again for each would use up the budget, and hide the cause.
#[test]
fn a_damaged_section_of_pieces_is_reported_as_such() {
    let ctx = context();
    let record = |index| {
        let resource = Resource::new(&format!("w{index}"), Blob::copy_of(&[7; 256], 1).unwrap());
        let ty = RankedTensorType::get(&ctx, &[256], IntegerType::get(&ctx, 8));
        let inline = InlineAttr::get(&ctx, DenseResourceElementsAttr::get(&ctx, ty, &resource));
        let record = RecordType::get(&ctx, &format!("r{index}"));
        record.set_fields(&[ty.with_params(|ty| ty.encoding = Some(inline.into())).unwrap().into()]).unwrap();
        record
    };
    let mut file = save(&named(&ctx, (0..1000).map(record)));
    let end = file.windows(3).rposition(|bytes| bytes == b"\n#-").unwrap();
    file[end] = b'?';
    let error = Reader::new(&context(), file).unwrap().aliases().unwrap_err();
    assert!(error.message().contains("found `?`"), "{error}");
}
