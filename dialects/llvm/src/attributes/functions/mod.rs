//! What a function or one of its arguments promises, or asks of the code generator.

mod calling_convention;

pub use calling_convention::*;

use crate::Llvm;
use irkind_builtin::{IntegerAttr, TypeAttr};

/// Which functions keep a frame pointer: `#llvm.framePointerKind<"non-leaf">`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "framePointerKind")]
#[non_exhaustive]
pub enum FramePointerKind {
    /// None has to.
    None,
    /// Those that make calls. The others leave its register unused.
    #[param(keyword = "non-leaf")]
    NonLeaf,
    /// All of them.
    All,
    /// None has to, but its register is used for nothing else.
    Reserved,
    /// Those that make calls. The others may use its register.
    #[param(keyword = "non-leaf-no-reserve")]
    NonLeafNoReserve,
}

/// Which table a function gets for unwinding its frame: `#llvm.uwtableKind<async>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "uwtableKind")]
pub enum UnwindTableKind {
    /// No table is asked for.
    None,
    /// One that is right at each call.
    Sync,
    /// One that is right at every instruction.
    Async,
}

/// What a function may do to each part of memory: `#llvm.memory_effects<other = none, argMem = read, ..>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "memory_effects", format = "`<` struct(params) `>`", keys = "camelCase")]
pub struct MemoryEffectsAttr {
    /// Its effect on the memory that no other field covers.
    other: ModRef,
    /// Its effect on the memory that its arguments point to.
    arg_mem: ModRef,
    /// Its effect on the memory that the module cannot reach.
    inaccessible_mem: ModRef,
    /// Its effect on `errno`.
    errno_mem: ModRef,
    /// Its effect on the first piece of state that the target defines.
    target_mem0: ModRef,
    /// Its effect on the second piece of state that the target defines.
    target_mem1: ModRef,
}

impl<'c> MemoryEffectsAttr<'c> {
    /// The same effect on every part of memory.
    ///
    /// ```
    /// use irkind_llvm::{MemoryEffectsAttr, ModRef};
    ///
    /// let ctx = irkind::Context::new();
    /// let pure = MemoryEffectsAttr::uniform(&ctx, ModRef::None);
    /// assert_eq!(pure.with_params(|effects| effects.arg_mem = ModRef::Read)?.errno_mem(), ModRef::None);
    /// # Ok::<(), irkind::Error>(())
    /// ```
    pub fn uniform(ctx: &'c irkind::Context, effect: ModRef) -> Self {
        Self::get(ctx, effect, effect, effect, effect, effect, effect)
    }
}

/// What may be done to a part of memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, irkind::Param)]
pub enum ModRef {
    /// Nothing.
    None,
    /// It may be read.
    Read,
    /// It may be written.
    Write,
    /// It may be read and written.
    #[param(keyword = "readwrite")]
    ReadWrite,
}

/// How a function treats subnormal floats: `#llvm.denormal_fpenv<default_output_mode = ieee, ..>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "denormal_fpenv", format = "`<` struct(params) `>`")]
pub struct DenormalFpEnvAttr {
    /// What becomes of results of any type but `f32`.
    default_output_mode: DenormalMode,
    /// What becomes of operands of any type but `f32`.
    default_input_mode: DenormalMode,
    /// What becomes of `f32` results.
    float_output_mode: DenormalMode,
    /// What becomes of `f32` operands.
    float_input_mode: DenormalMode,
}

/// What becomes of a subnormal float.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, irkind::Param)]
#[param(keywords = "lowercase")]
#[repr(i8)]
pub enum DenormalMode {
    /// No mode is given.
    Invalid = -1,
    /// It is kept.
    Ieee,
    /// It becomes the zero of its sign.
    PreserveSign,
    /// It becomes the positive zero.
    PositiveZero,
    /// That is set at run time.
    Dynamic,
}

/// Bounds on the factor by which scalable vectors grow: `#llvm.vscale_range<minRange = 1 : i32, maxRange = 16 : i32>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "vscale_range", format = "`<` struct(params) `>`", keys = "camelCase")]
pub struct VscaleRangeAttr<'c> {
    /// The least factor.
    min_range: IntegerAttr<'c>,
    /// The greatest factor, or 0 for no bound.
    max_range: IntegerAttr<'c>,
}

/// The type that an OpenCL kernel mostly computes with: `#llvm.vec_type_hint<hint = vector<4xf32>>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "vec_type_hint", format = "`<` struct(params) `>`")]
pub struct VecTypeHintAttr<'c> {
    /// The type.
    hint: TypeAttr<'c>,
    /// Whether its integers are signed.
    #[default(false)]
    is_signed: bool,
}

/// The buffer of workgroup memory behind a GPU kernel's argument: `#llvm.mlir.workgroup_attribution<64 : i64, f32>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "mlir.workgroup_attribution", format = "`<` params `>`")]
pub struct WorkgroupAttributionAttr<'c> {
    /// The number of elements.
    num_elements: IntegerAttr<'c>,
    /// The type of an element.
    element_type: TypeAttr<'c>,
}
