//! A crate with no `unsafe` cannot replace another library's symbol through `export_dialects!`.
#![forbid(unsafe_code)]

#[irkind::dialect(name = "toy")]
struct Toy;

irkind_c::export_dialects!(calloc: Toy);

#[test]
fn an_exported_name_replaces_no_symbol() {
    assert_eq!(std::hint::black_box(vec![0_u8; 100]), [0; 100]);
}
