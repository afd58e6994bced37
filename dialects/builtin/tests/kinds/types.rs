//! Questions about types, and the layouts of memrefs.

use crate::context;
use irkind::{Result, Type};
use irkind_builtin::{interfaces::MemRefLayout, *};

#[test]
fn scalar_queries() {
    let ctx = context();
    let types = ["i1", "si8", "ui8", "index", "tf32", "complex<f32>"].map(|text| ctx.parse_type(text).unwrap());
    let marks =
        |test: fn(Type<'_>) -> bool| types.map(|ty| if test(ty) { 'x' } else { '.' }).iter().collect::<String>();
    assert_eq!(types.map(TypeQueries::bit_width), [Some(1), Some(8), Some(8), None, Some(19), None]);
    assert_eq!(marks(|ty| ty.is_signless_integer()), "x.....");
    assert_eq!(marks(|ty| ty.is_signed_integer()), ".x....");
    assert_eq!(marks(|ty| ty.is_unsigned_integer()), "..x...");
    assert_eq!(marks(|ty| ty.is_integer_of(8)), ".xx...");
    assert_eq!(marks(|ty| ty.is_int_or_float()), "xxx.x.");
    assert_eq!(marks(|ty| ty.is_int_or_index_or_float()), "xxxxx.");
    assert_eq!(Float16Type::get(&ctx).bit_width(), Some(16));
}

#[test]
fn zeros_and_ones() {
    let ctx = context();
    let both = |text| {
        let ty = ctx.parse_type(text).unwrap();
        [ty.zero(), ty.one()]
            .map(|attr| attr.map_or("-".into(), |attr| attr.to_string().replace(&format!(" : {ty}"), "")))
    };
    assert_eq!(both("i1"), ["false", "true"]);
    assert_eq!(both("si1"), ["0", "-"]);
    assert_eq!(both("f8E8M0FNU"), ["-", "1.000000e+00"]);
    assert_eq!(both("tensor<2x3xindex>"), ["dense<0>", "dense<1>"]);
    assert_eq!(both("tensor<2xcomplex<i8>>"), ["dense<(0,0)>", "dense<(1,0)>"]);
    assert_eq!(both("tensor<?xf32>"), ["-", "-"]);
    assert_eq!(both("none"), ["-", "-"]);
}

#[test]
fn dimensions_of_any_tensor_or_memref() {
    let ctx = context();
    let tensor: TensorType = ctx.parse("tensor<?x3x?xf32>").unwrap();
    assert_eq!([1, 2, 3].map(|dim| tensor.dim_size(dim)), [Some(3), Some(DYNAMIC), None]);
    assert_eq!([0, 1, 2, 9].map(|dim| tensor.dynamic_dim_index(dim)), [Some(0), None, Some(1), None]);
    assert_eq!(tensor.dynamic_dim_count(), 2);
    let compatible = ["vector<1x3x5xi1>", "tensor<*xi1>", "tensor<1x4x5xf32>", "tensor<3xf32>", "f32"];
    assert_eq!(
        compatible.map(|text| tensor.has_compatible_shape(ctx.parse_type(text).unwrap())),
        [true, true, false, false, false]
    );

    let memref: BaseMemRefType = ctx.parse("memref<*xi8, 3>").unwrap();
    assert_eq!((memref.rank(), memref.memory_space()), (None, ctx.parse("3").ok()));
    assert_eq!(memref.with_shape(&[2]).unwrap().to_string(), "memref<2xi8, 3>");
    assert_eq!(memref.with_element_type(tensor.element_type()).unwrap().to_string(), "memref<*xf32, 3>");
}

#[test]
fn memrefs_are_like_pointers() {
    let ctx = context();
    let pointer: PtrLikeType = ctx.parse("memref<2xi8, strided<[3]>, 1>").unwrap();
    assert!(pointer.has_ptr_metadata() && pointer.pointee_type() == ctx.parse("i8").ok());
    assert_eq!(pointer.retargeted(None, ctx.parse("f32").ok()).unwrap().to_string(), "memref<2xf32, strided<[3]>>");
    assert!(pointer.retargeted(None, ctx.parse("none").ok()).is_err());
}

#[irkind::dialect(name = "toy", kinds(ColumnsAttr), depends(Builtin))]
struct Toy;

/// A layout that gives only its affine map.
#[irkind::attr_def(dialect = Toy, mnemonic = "columns", implements(MemRefLayoutAttr))]
struct ColumnsAttr;

impl<'c> MemRefLayout<'c> for ColumnsAttr<'c> {
    fn verify_layout(self, _: &[i64]) -> Result<()> {
        Ok(())
    }

    fn to_affine_map(self) -> Result<AffineMapAttr<'c>> {
        let [i, j] = [0, 1].map(|position| AffineExpr::dim(self.context(), position));
        AffineMapAttr::try_get(self.context(), 2, 0, &[i + j * 16])
    }
}

#[test]
fn strides_of_each_sort_of_layout() {
    let ctx = context();
    ctx.load::<Toy>();
    let strided =
        |text| ctx.parse::<MemRefType>(text).unwrap().strided_layout().map_or(String::new(), |it| it.to_string());
    assert_eq!(strided("memref<f32>"), "strided<[]>");
    assert_eq!(strided("memref<?x3x4xf32>"), "strided<[12, 4, 1]>");
    assert_eq!(
        strided("memref<2x2xf32, affine_map<(i, j)[n] -> ((i * n + j + 1) * 2)>>"),
        "strided<[?, 2], offset: 2>"
    );
    assert_eq!(strided("memref<2x2xf32, #toy.columns>"), "strided<[1, 16]>");
    assert_eq!(strided("memref<2xf32, #toy.columns>"), "");
    assert_eq!(strided("memref<2x2xf32, affine_map<(i, j) -> (j, i)>>"), "");
    assert_eq!(strided("memref<2x4294967296x4294967296xf32>"), "");
}
