//! Works out what a parameter's C++ type is.

use super::expression::split;
use crate::schema::{Root, Schema, qualified};
use std::collections::BTreeMap;

/// A C++ type that has a counterpart in Rust.
#[derive(Clone, PartialEq, Debug)]
pub enum Ty {
    Bool,
    /// The name of a Rust integer type.
    Integer(&'static str),
    /// `f32` or `f64`.
    Float(&'static str),
    Str,
    /// A type of `irkind_builtin` that MLIR prints with nothing around it, and the module that has that text.
    Bare(&'static str, &'static str),
    /// A handle of `irkind_builtin`.
    Builtin(Root, &'static str),
    /// `Attribute` or `Type`.
    Any(Root),
    /// A class that the records do not define, which `Attribute` or `Type` stands in for.
    Unknown(Root),
    /// An index into the schema's kinds.
    Kind(usize),
    /// An index into the schema's enums.
    Enum(usize),
    /// `ArrayRef`, which prints with no brackets.
    List(Box<Ty>),
    /// `DenseI32ArrayAttr` and its like, which print as a list in brackets.
    Dense(Box<Ty>),
    Option(Box<Ty>),
    Pair(Box<(Ty, Ty)>),
    /// The path of a type that the user has written.
    Own(String),
}

const INTEGERS: [(&str, &[&str]); 8] = [
    ("i8", &["int8_t", "signed char"]),
    ("u8", &["uint8_t", "unsigned char"]),
    ("i16", &["int16_t", "short", "short int"]),
    ("u16", &["uint16_t", "unsigned short", "unsigned short int"]),
    ("i32", &["int32_t", "int", "signed", "signed int"]),
    ("u32", &["uint32_t", "unsigned", "unsigned int"]),
    ("i64", &["int64_t", "long", "long int", "long long", "long long int", "ssize_t", "intptr_t", "ptrdiff_t"]),
    ("u64", &["uint64_t", "unsigned long", "unsigned long int", "unsigned long long", "size_t", "uintptr_t"]),
];

/// MLIR's builtin classes that have the same name in `irkind_builtin`.
const SAME_NAMED: &str = "AffineMapAttr ArrayAttr BoolAttr CallSiteLoc DenseArrayAttr DenseElementsAttr \
    DenseResourceElementsAttr DenseStringElementsAttr DictionaryAttr DistinctAttr ElementsAttr FileLineColLoc \
    FlatSymbolRefAttr FloatAttr FusedLoc IntegerAttr IntegerSetAttr LocationAttr NameLoc SparseElementsAttr \
    StridedLayoutAttr StringAttr SymbolRefAttr TypeAttr TypedAttr UnitAttr UnknownLoc \
    BFloat16Type BaseMemRefType ComplexType Float16Type Float32Type Float64Type FloatType FunctionType IndexType \
    IntegerType MemRefType NoneType RankedTensorType ShapedType TensorType TupleType UnrankedMemRefType \
    UnrankedTensorType VectorType";

/// The classes of the schema, by their full names.
pub struct Classes(BTreeMap<String, Ty>);

impl Classes {
    pub fn new(schema: &Schema) -> Self {
        let mut classes = BTreeMap::new();
        for (index, each) in schema.enums.iter().enumerate() {
            let name = qualified(&each.namespace, &each.class);
            // Unless a kind has this name, it is the enum's specialized attribute, which is an integer.
            classes.entry(format!("{name}Attr")).or_insert(Ty::Builtin(Root::Attribute, "IntegerAttr"));
            classes.insert(name, Ty::Enum(index));
        }
        for (name, &root) in schema.classes.iter().filter(|(name, _)| !name.is_empty()) {
            classes.insert(name.clone(), well_known(without_library(name)).unwrap_or(Ty::Unknown(root)));
        }
        let kinds = schema.kinds.iter().enumerate();
        classes.extend(kinds.map(|(index, kind)| (qualified(&kind.namespace, &kind.class), Ty::Kind(index))));
        Self(classes)
    }

    /// The type that `cpp` names when it is written in `namespace`.
    pub fn resolve(&self, cpp: &str, namespace: &str) -> Option<Ty> {
        resolve_with(cpp, &mut |class| self.class(class, namespace))
    }

    /// The type that the plain name `cpp` stands for in `namespace`.
    pub fn class(&self, cpp: &str, namespace: &str) -> Option<Ty> {
        let name = cpp.trim_start_matches("::");
        let namespace = if name == cpp { namespace } else { "" };
        // C++ looks in the innermost namespace first.
        let mut scopes =
            [namespace].into_iter().chain(namespace.rmatch_indices("::").map(|(end, _)| &namespace[..end]));
        let declared = scopes.find_map(|scope| self.0.get(&qualified(scope, name))).or_else(|| self.0.get(name));
        declared.cloned().or_else(|| well_known(without_library(name))).or_else(|| self.imported(name)).or_else(|| {
            let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || "_:".contains(c));
            root_by_name(name).filter(|_| is_name).map(Ty::Unknown)
        })
    }

    /// The only class whose name ends with `name`. A `using` in the dialect's header may have brought it in.
    fn imported(&self, name: &str) -> Option<Ty> {
        let ending = format!("::{name}");
        let mut found = self.0.iter().filter(|(known, _)| known.ends_with(&ending));
        found.next().filter(|_| found.next().is_none()).map(|(_, ty)| ty.clone())
    }
}

/// The type that `cpp` names, if `class` gives the type of each plain name in it.
pub fn resolve_with(cpp: &str, class: &mut dyn FnMut(&str) -> Option<Ty>) -> Option<Ty> {
    let words: Vec<_> = cpp.trim().trim_end_matches('&').split_whitespace().filter(|&word| word != "const").collect();
    let cpp = words.join(" ");
    let Some((template, arguments)) = cpp.strip_suffix('>').and_then(|cpp| cpp.split_once('<')) else {
        return class(&cpp);
    };
    // Nothing that MLIR prints nests deeper, and the limit bounds the recursion.
    if arguments.matches('<').count() > 1 {
        return None;
    }
    let arguments = split(arguments, ',');
    let mut argument = |index: usize| {
        let ty = resolve_with(arguments.get(index)?, class);
        ty.filter(|ty| !matches!(ty, Ty::List(_) | Ty::Option(_)))
    };
    match without_library(template.trim()) {
        "ArrayRef" | "SmallVector" | "vector" => Some(Ty::List(argument(0)?.into())),
        "optional" | "Optional" => Some(Ty::Option(argument(0)?.into())),
        "pair" => Some(Ty::Pair((argument(0)?, argument(1)?).into())),
        _ => None,
    }
}

fn without_library(name: &str) -> &str {
    let name = name.trim_start_matches("::");
    ["mlir::", "llvm::", "std::"].iter().find_map(|library| name.strip_prefix(library)).unwrap_or(name)
}

/// MLIR's conventions for naming classes tell an attribute from a type.
fn root_by_name(name: &str) -> Option<Root> {
    let name = name.trim_end_matches("Interface");
    if ["Attr", "Attribute", "Loc"].iter().any(|ending| name.ends_with(ending)) {
        return Some(Root::Attribute);
    }
    name.ends_with("Type").then_some(Root::Type)
}

/// A type of C++, LLVM or MLIR's builtin dialect.
fn well_known(name: &str) -> Option<Ty> {
    let dense = |item| Ty::Dense(Box::new(item));
    Some(match name {
        "bool" => Ty::Bool,
        "float" => Ty::Float("f32"),
        "double" => Ty::Float("f64"),
        "StringRef" | "string" | "string_view" => Ty::Str,
        "APInt" | "APSInt" => Ty::Bare("IntRef<'c>", "integer"),
        "APFloat" => Ty::Bare("FloatValue", "float"),
        "AffineMap" => Ty::Bare("AffineMapAttr<'c>", "affine_map"),
        "AffineExpr" => Ty::Bare("AffineExpr<'c>", "affine_expr"),
        "IntegerSet" => Ty::Bare("IntegerSetAttr<'c>", "integer_set"),
        "Attribute" => Ty::Any(Root::Attribute),
        "Type" => Ty::Any(Root::Type),
        "DenseBoolArrayAttr" => dense(Ty::Bool),
        "DenseI8ArrayAttr" => dense(Ty::Integer("i8")),
        "DenseI16ArrayAttr" => dense(Ty::Integer("i16")),
        "DenseI32ArrayAttr" => dense(Ty::Integer("i32")),
        "DenseI64ArrayAttr" => dense(Ty::Integer("i64")),
        "DenseF32ArrayAttr" => dense(Ty::Float("f32")),
        "DenseF64ArrayAttr" => dense(Ty::Float("f64")),
        "DenseIntElementsAttr" | "DenseFPElementsAttr" | "DenseIntOrFPElementsAttr" => well_known("DenseElementsAttr")?,
        "FileLineColRange" => well_known("FileLineColLoc")?,
        "NamedAttribute" => Ty::Pair((well_known("StringAttr")?, Ty::Any(Root::Attribute)).into()),
        "Location" => well_known("LocationAttr")?,
        "PtrLikeTypeInterface" => Ty::Builtin(Root::Type, "PtrLikeType"),
        "MemRefLayoutAttrInterface" => Ty::Builtin(Root::Attribute, "MemRefLayoutAttr"),
        _ => match SAME_NAMED.split(' ').find(|&known| known == name) {
            Some(class) => Ty::Builtin(root_by_name(class)?, class),
            None => Ty::Integer(INTEGERS.iter().find(|(_, spellings)| spellings.contains(&name))?.0),
        },
    })
}

impl Ty {
    /// The type inside any lists and options.
    pub fn item(&self) -> &Self {
        match self {
            Self::List(item) | Self::Dense(item) | Self::Option(item) => item.item(),
            item => item,
        }
    }

    /// Whether it is or holds an attribute or a type.
    pub fn has_handles(&self) -> bool {
        match self.item() {
            Self::Builtin(..) | Self::Any(_) | Self::Unknown(_) | Self::Kind(_) => true,
            Self::Bare(name, _) => name.starts_with("Affine") || name.starts_with("IntegerSet"),
            Self::Pair(pair) => pair.0.has_handles() || pair.1.has_handles(),
            _ => false,
        }
    }

    /// The same type, but for `qualified(..)`, under which a dense array prints as the attribute that it is.
    pub fn qualified(self) -> Self {
        match self {
            Self::Dense(_) => Self::Builtin(Root::Attribute, "DenseArrayAttr"),
            Self::List(item) => Self::List(item.qualified().into()),
            Self::Option(item) => Self::Option(item.qualified().into()),
            other => other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_looked_up_as_cpp_does() {
        let known = [("mlir::a::ElemType", 0), ("mlir::b::ElemType", 1), ("mlir::a::IntegerType", 2), ("x::Mode", 3)];
        let classes = Classes(known.map(|(name, index)| (name.to_string(), Ty::Enum(index))).into());
        for (cpp, expected) in [
            ("ElemType", Some(Ty::Enum(0))),
            ("b::ElemType", Some(Ty::Enum(1))),
            ("IntegerType", Some(Ty::Enum(2))),
            ("::mlir::IntegerType", Some(Ty::Builtin(Root::Type, "IntegerType"))),
            ("Mode", Some(Ty::Enum(3))),
            ("const  unsigned   long &", Some(Ty::Integer("u64"))),
            ("llvm::SmallVector<std::string, 4>", Some(Ty::List(Ty::Str.into()))),
            ("other::LayoutAttrInterface", Some(Ty::Unknown(Root::Attribute))),
            ("::llvm::ArrayRef<ArrayRef<int>>", None),
            ("std::pair<int, Type>", Some(Ty::Pair((Ty::Integer("i32"), Ty::Any(Root::Type)).into()))),
            ("Type *", None),
            ("Level", None),
        ] {
            assert_eq!(classes.resolve(cpp, "mlir::a"), expected, "{cpp}");
        }
    }
}
