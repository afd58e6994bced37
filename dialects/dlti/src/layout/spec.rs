//! Reads and checks the values of a specification's entries.

use crate::{DataLayout, DataLayoutEntryAttr, EntryKey, LaidOutType};
use irkind::{Attribute, Error, Result, ensure};
use irkind_builtin::{DenseElementsAttr, IntegerAttr, IntegerType, OpaqueType, Signedness, StringAttr};
use smallvec::SmallVec;
use std::ops::{Deref, RangeInclusive};

const ENDIANNESS: &str = "dlti.endianness";
const STACK_ALIGNMENT: &str = "dlti.stack_alignment";

/// The other names that MLIR knows. It takes any value for them.
const OTHER_NAMES: [&str; 7] = [
    "dlti.alloca_memory_space",
    "dlti.default_memory_space",
    "dlti.function_pointer_alignment",
    "dlti.global_memory_space",
    "dlti.legal_int_widths",
    "dlti.mangling_mode",
    "dlti.program_memory_space",
];

/// The order of a number's bytes in memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Endianness {
    /// The lowest byte comes first.
    Little,
    /// The highest byte comes first.
    Big,
}

impl DataLayout<'_> {
    /// The target's byte order, if the specification gives it.
    pub fn endianness(&self) -> Option<Endianness> {
        endianness(self.entry(ENDIANNESS)?).ok()
    }

    /// The alignment of the stack in bits, if the specification gives it.
    pub fn stack_alignment_in_bits(&self) -> Option<u64> {
        number(self.entry(STACK_ALIGNMENT)?).ok()
    }
}

/// The two alignments of a type, in bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Alignments {
    /// The alignment that every value has.
    pub abi: u64,
    /// The alignment to give a value where there is a choice.
    pub preferred: u64,
}

impl Alignments {
    /// Converts alignments in bits, as a specification gives them. As in LLVM, 0 asks for no alignment.
    ///
    /// # Errors
    /// If one is not a power of two of bytes, or `preferred` is less than `abi`.
    pub fn from_bits(abi: u64, preferred: u64) -> Result<Self> {
        for bits in [abi, preferred] {
            let is_valid = bits == 0 || (bits >= 8 && bits.is_power_of_two());
            ensure!(is_valid, "an alignment of {bits} bits is not a power of two of bytes");
        }
        ensure!(preferred >= abi, "the preferred alignment {preferred} is less than the ABI alignment {abi}");
        Ok(Self { abi: (abi / 8).max(1), preferred: (preferred / 8).max(1) })
    }

    /// Reads an entry's value such as `dense<[32, 64]> : vector<2xi64>`. A single number is both alignments.
    ///
    /// # Errors
    /// If it is anything else, or as for [`from_bits`](Self::from_bits).
    pub fn from_entry(value: Attribute<'_>) -> Result<Self> {
        let bits = entry_numbers(value, 1..=2)?;
        Self::from_bits(bits[0], bits[bits.len() - 1])
    }
}

/// The numbers in an entry's value such as `dense<[32, 32, 64]> : vector<3xi64>`.
///
/// # Errors
/// If it is not dense elements of `i64`, their number is not within `count`, or one is negative.
pub fn entry_numbers(value: Attribute<'_>, count: RangeInclusive<u64>) -> Result<impl Deref<Target = [u64]> + use<>> {
    let read = || -> Option<SmallVec<[u64; 4]>> {
        let dense: DenseElementsAttr = value.dyn_cast()?;
        let element: IntegerType = dense.ty().element_type().dyn_cast()?;
        let is_i64 = element.width() == 64 && element.signedness() == Signedness::Signless;
        let all = dense.values::<i64>().filter(|all| is_i64 && count.contains(&(all.size_hint().0 as u64)))?;
        let mut numbers = SmallVec::new();
        for number in all {
            numbers.push(number.try_into().ok()?);
        }
        Some(numbers)
    };
    let (least, most) = (count.start(), count.end());
    read().ok_or_else(|| {
        Error::new(format_args!(
            "expected {least} to {most} dense `i64` elements that are not negative, found `{value:?}`"
        ))
    })
}

pub(super) fn number(value: Attribute<'_>) -> Result<u64> {
    let number = value.dyn_cast::<IntegerAttr>().and_then(|integer| integer.value().to_u64());
    number.ok_or_else(|| Error::new(format_args!("expected an integer that is not negative, found `{value:?}`")))
}

fn endianness(value: Attribute<'_>) -> Result<Endianness> {
    match value.dyn_cast().map(StringAttr::as_bytes) {
        Some(b"little") => Ok(Endianness::Little),
        Some(b"big") => Ok(Endianness::Big),
        _ => Err(Error::new(format_args!(r#"expected "little" or "big", found `{value:?}`"#))),
    }
}

pub(crate) fn verify(entry: DataLayoutEntryAttr<'_>) -> Result<()> {
    match entry.key() {
        key if key == ENDIANNESS.into() => endianness(entry.value()).map(drop),
        key if key == STACK_ALIGNMENT.into() => number(entry.value()).map(drop),
        key @ EntryKey::Name(name) => {
            let is_known = OTHER_NAMES.iter().any(|&known| key == known.into());
            ensure!(is_known || !name.starts_with(b"dlti."), "the `dlti` dialect has no such key");
            Ok(())
        }
        // No value of a dialect that is not loaded can be laid out, so its entries do no harm.
        EntryKey::Type(ty) if ty.isa::<OpaqueType>() => Ok(()),
        EntryKey::Type(ty) => match ty.dyn_cast::<LaidOutType>() {
            Some(ty) => ty.verify_entry(entry.value()),
            None => Err(Error::new("its kind has no layout")),
        },
    }
}
