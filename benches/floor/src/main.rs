//! The floor: what the workloads cost with no thread safety, no verification and a closed set of kinds.

mod interner;

use interner::{Floor, Kind, Value};
use std::process::ExitCode;
use workloads::{
    Suite,
    casting::{self, Casts},
    composite::{self, Composites},
    inputs,
    measure::{fastest, time_each},
    uniquing::{self, Interner, StringInterner},
};

fn main() -> ExitCode {
    let mut suite = Suite::default();
    uniquing::add::<Floor>(&mut suite, "");
    composite::add::<Floor>(&mut suite);
    casting::add::<Floor>(&mut suite);
    uniquing::add_growth::<Floor>(&mut suite);
    suite.add("dense", dense);
    suite.main()
}

/// Interning a large value is hashing it once and copying it once.
fn dense() -> f64 {
    let bytes = inputs::dense_bytes();
    fastest(1, || {
        let ctx = Floor::default();
        time_each([&bytes], |bytes| ctx.intern(Kind::String, bytes))
    })
}

impl Floor {
    #[inline(always)]
    fn words(&self, kind: Kind, words: &[i64]) -> Value<'_> {
        self.intern(kind, bytemuck::cast_slice(words))
    }

    #[inline]
    fn f32(&self) -> Value<'_> {
        self.words(Kind::Float32, &[])
    }
}

impl StringInterner for Floor {
    type String<'c> = Value<'c>;

    #[inline]
    fn string(&self, text: &str) -> Value<'_> {
        self.intern(Kind::String, text.as_bytes())
    }
}

impl Interner for Floor {
    type Integer<'c> = Value<'c>;
    type Type<'c> = Value<'c>;

    #[inline]
    fn integer(&self, value: i64) -> Value<'_> {
        self.words(Kind::Integer, &[self.integer_type(64).id(), value])
    }

    #[inline]
    fn tensor(&self, &[a, b, c, d]: &[i64; 4]) -> Value<'_> {
        self.words(Kind::Tensor, &[self.f32().id(), a, b, c, d])
    }
}

impl Composites for Floor {
    #[inline]
    fn integer_type(&self, width: u32) -> Value<'_> {
        self.words(Kind::IntegerType, &[width.into()])
    }

    #[inline]
    fn array<'c>(&'c self, values: &[Value<'c>; 8]) -> impl Copy {
        self.words(Kind::Array, &values.map(Value::id))
    }

    #[inline]
    fn dictionary<'c>(&'c self, mut entries: [(Value<'c>, Value<'c>); 4]) -> impl Copy {
        entries.sort_unstable_by_key(|(name, _)| name.bytes());
        self.words(Kind::Dictionary, entries.map(|(name, value)| [name.id(), value.id()]).as_flattened())
    }
}

impl Casts for Floor {
    type Attribute<'c> = Value<'c>;

    fn string_attribute(&self, text: &str) -> Value<'_> {
        self.string(text)
    }

    fn integer_attribute(&self, value: i64) -> Value<'_> {
        self.integer(value)
    }

    fn vector(&self, &[lanes]: &[i64; 1]) -> Value<'_> {
        self.words(Kind::Vector, &[self.f32().id(), lanes])
    }

    fn memref(&self, &[rows, columns]: &[i64; 2]) -> Value<'_> {
        self.words(Kind::MemRef, &[self.f32().id(), rows, columns])
    }

    #[inline]
    fn is_string(attr: Value<'_>) -> bool {
        attr.kind() == Kind::String
    }

    #[inline]
    fn string_len(attr: Value<'_>) -> Option<usize> {
        Self::is_string(attr).then(|| attr.bytes().len())
    }

    #[inline]
    fn rank<'c>(&'c self, ty: Value<'c>) -> Option<usize> {
        matches!(ty.kind(), Kind::Tensor | Kind::Vector | Kind::MemRef).then(|| ty.bytes().len() / size_of::<i64>() - 1)
    }
}
