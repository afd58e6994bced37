//! The compiler's own IR. Each attribute or type in it is a handle of one word, which lives as long as the context `'c`.

use irkind::Type;
use irkind_builtin::{DictionaryAttr, FunctionType, LocationAttr, StringAttr};

/// A whole file.
pub struct Module<'c> {
    pub operations: Vec<Operation<'c>>,
    /// Sections that are meant for other tools, such as a pass pipeline. They are passed on as they are.
    pub external_resources: Vec<String>,
}

/// `%sum = "arith.addi"(%a, %b) <{properties}> ({regions}) {attributes} : (i32, i32) -> i32 loc(..)`
pub struct Operation<'c> {
    /// Values and blocks go by the names that the file gave them: `%sum`, `%pair:2`, `%pair#1`, `^bb1`.
    pub results: Vec<String>,
    pub name: StringAttr<'c>,
    pub operands: Vec<String>,
    pub successors: Vec<String>,
    pub properties: Option<irkind::Attribute<'c>>,
    pub regions: Vec<Vec<Block<'c>>>,
    pub attributes: Option<DictionaryAttr<'c>>,
    pub signature: FunctionType<'c>,
    pub location: Option<LocationAttr<'c>>,
}

/// `^bb0(%x: i32):` and the operations after it. The first block of a region may have no label.
#[derive(Default)]
pub struct Block<'c> {
    pub label: Option<String>,
    pub arguments: Vec<Argument<'c>>,
    pub operations: Vec<Operation<'c>>,
}

pub struct Argument<'c> {
    pub name: String,
    pub ty: Type<'c>,
    pub location: Option<LocationAttr<'c>>,
}

impl<'c> Operation<'c> {
    /// The entry called `name` of its properties or, as older files have it, of its attributes.
    pub fn lookup<T: irkind::AsHandle<'c>>(&self, name: &str) -> Option<T> {
        let properties = self.properties.and_then(|properties| properties.dyn_cast::<DictionaryAttr>());
        [properties, self.attributes].into_iter().flatten().find_map(|entries| entries.lookup_as(name))
    }

    /// Its name, if it is of the `arith` dialect, without that prefix.
    pub fn arith_name(&self) -> Option<&'c str> {
        self.name.as_str()?.strip_prefix("arith.")
    }
}
