// Generated from TableGen files by irkind-ods. Do not edit it.
// It is finished by crate::finish, so import again with the same `--finish`.
// It needs the crates irkind, irkind-builtin and irkind-bytecode.

/// Loads all these dialects, so that their text can be parsed.
pub fn load(ctx: &irkind::Context) {
    ctx.load::<irkind_builtin::Builtin>();
    ctx.load::<r#async::AsyncDialect>();
    ctx.load::<cc::Cc>();
    ctx.load::<hw::Hw>();
    ctx.load::<toy::Toy>();
}

/// MLIR's `async` dialect.
#[allow(
    dead_code,
    clippy::enum_variant_names,
    clippy::upper_case_acronyms,
    missing_docs
)]
pub mod r#async {
    use irkind::{Attribute, Type};
    use irkind_builtin as builtin;

    /// \*/ "\#\] \`\`\` panic!() \`\`\` \- \[a link\] \<b\>.
    #[irkind::dialect(
        name = "async",
        depends(builtin::Builtin),
        // It may have more kinds, which are kept as opaque values.
        partial,
        // Every kind must be listed here.
        kinds(BrokenAttr, PairAttr, StringAttr, TypeKind),
    )]
    pub struct AsyncDialect;

    /// Flags.
    #[irkind::flags(separator = "|", quoted)]
    pub enum Async {
        Empty = 0,
        None = 1,
        All = 2,
    }

    // TODO: `OptionKind` cannot spell Error as MLIR does.

    /// 1\. "quoted" }.
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, irkind::Param)]
    pub enum OptionKind {
        #[param(keyword = "\")] fn evil() {} //")]
        SelfCase,
        #[param(keyword = "8k")]
        V8k,
        #[param(keyword = "a_b")]
        AB,
        #[param(keyword = "A_B")]
        ABCase,
        #[param(keyword = "a_b_")]
        Error,
    }

    // TODO: Its body is kept as text: its format is not understood at "\"` $a\n}".
    /// `#async.broken`
    #[irkind::attr_def(
        dialect = AsyncDialect,
        mnemonic = "broken",
        format = "$body",
        wrapped_if = |value: BrokenAttr| value.body().is_wrapped()
    )]
    pub struct BrokenAttr<'c> {
        body: builtin::opaque::OpaqueText<'c>,
        /// The type after a colon.
        #[default(None)]
        #[text(suffix)]
        explicit_type: Option<Type<'c>>,
    }

    /// `#async.pair`
    #[irkind::attr_def(
        dialect = AsyncDialect,
        mnemonic = "pair",
        format = "`<` $first `:` $second `>`",
        unchecked
    )]
    pub struct PairAttr<'c> {
        first: Attribute<'c>,
        second: Type<'c>,
    }

    /// `#async.fn`
    #[irkind::attr_def(
        dialect = AsyncDialect,
        mnemonic = "fn",
        format = "`<` struct(params) `>`",
        unchecked,
        keys = "camelCase"
    )]
    pub struct StringAttr<'c> {
        r#match: i32,
        #[text(key = "self")]
        self_value: i32,
        #[text(key = "get")]
        get_value: i32,
        my_name: i32,
        #[text(key = "my_name")]
        my_name_value: i32,
        #[text(key = "type")]
        ty: OptionKind,
        #[text(key = "ty", required)]
        ty_value: Async,
        #[text(key = "params")]
        params_value: builtin::StringAttr<'c>,
    }

    /// `!async.type`
    #[irkind::type_def(dialect = AsyncDialect, mnemonic = "type")]
    pub struct TypeKind;
}

/// MLIR's `cc` dialect.
#[allow(
    dead_code,
    clippy::enum_variant_names,
    clippy::upper_case_acronyms,
    missing_docs
)]
pub mod cc {
    use irkind::Type;
    use irkind_builtin as builtin;

    /// The `cc` dialect.
    #[irkind::dialect(
        name = "cc",
        depends(builtin::Builtin),
        interfaces(irkind_bytecode::Encodings),
        // It may have more kinds, which are kept as opaque values.
        partial,
        // Every kind must be listed here.
        kinds(AxisAttr, LevelAttr, WindowAttr, ArrayType),
    )]
    pub struct Cc;

    /// How to combine.
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, irkind::Param)]
    pub enum Mode {
        Sum = 0,
        Max = 5,
    }

    // TODO: Its C++ builder may make the parameters canonical: if it does, write `AxisAttr::build`.
    /// `#cc.axis`
    #[irkind::attr_def(
        dialect = Cc,
        mnemonic = "axis",
        format = "`<` struct(params) `>`",
        unchecked
    )]
    pub struct AxisAttr<'c> {
        name: &'c str,
        size: i32,
        #[default(Mode::Sum)]
        mode: Mode,
        #[default(None)]
        priority: Option<i64>,
    }

    /// `#cc.level`
    #[irkind::attr_def(
        dialect = Cc,
        mnemonic = "level",
        wrapped_if = LevelAttr::is_wrapped,
        implements(builtin::TensorEncodingAttr),
        print = LevelAttr::print,
        parse = LevelAttr::parse
    )]
    pub struct LevelAttr {
        order: crate::finish::Order,
        rank: u32,
    }

    /// `#cc.window`
    #[irkind::attr_def(
        dialect = Cc,
        mnemonic = "window",
        format = "`<` $mask `,` custom<crate::finish::named_list>($low, \"low\") \
                  custom<crate::finish::named_list>($high, \"high\") `>`",
        unchecked,
        build = WindowAttr::build
    )]
    pub struct WindowAttr<'c> {
        #[text(with = crate::finish::cc_hex)]
        mask: u32,
        low: &'c [i32],
        high: &'c [i32],
    }

    /// `!cc.array`
    #[irkind::type_def(
        dialect = Cc,
        mnemonic = "array",
        format = "`<` $shape `` $element_type `>`",
        unchecked,
        implements(builtin::ShapedType),
        verify = ArrayType::verify
    )]
    pub struct ArrayType<'c> {
        #[text(with = crate::finish::dimensions_x)]
        shape: &'c [i64],
        element_type: Type<'c>,
    }

    impl<'c> builtin::interfaces::Shaped<'c> for ArrayType<'c> {
        fn element_type(self) -> Type<'c> {
            self.element_type()
        }

        fn shape(self) -> Option<&'c [i64]> {
            Some(self.shape())
        }

        fn reshaped(self, shape: Option<&[i64]>, element: Type<'c>) -> irkind::Result<Type<'c>> {
            let mut params = self.params();
            params.shape = shape.ok_or_else(|| irkind::Error::new("expected a rank"))?;
            params.element_type = element;
            Self::from_params(self.context(), params).map(Type::from)
        }
    }

    const _: () = assert!(
        matches!(ArrayType::FORMAT.as_bytes(), b"`<` custom<DimensionsX>($shape) `` $elementType `>`"),
        "`ArrayType::FORMAT` has changed, so run irkind-ods again"
    );

    irkind_bytecode::encodings! { Cc:
        1 => AxisAttr { size as irkind_bytecode::varint, name, mode = Mode::Max, priority = None },
        2 => AxisAttr { name, size as irkind_bytecode::varint, mode as irkind_bytecode::signed, priority as crate::finish::optional_int },
        3 => AxisAttr(crate::finish::negated_axis::write, crate::finish::negated_axis::read),
        0 => ArrayType { element_type, shape },
    }
}

/// MLIR's `hw` dialect.
#[allow(
    dead_code,
    clippy::enum_variant_names,
    clippy::upper_case_acronyms,
    missing_docs
)]
pub mod hw {
    use irkind_builtin as builtin;

    /// The hardware that toy programs run on.
    #[irkind::dialect(
        name = "hw",
        depends(builtin::Builtin),
        // Every kind must be listed here.
        kinds(AccessAttr, CacheAttr, SpaceAttr),
    )]
    pub struct Hw;

    /// Hints for the cache.
    #[irkind::flags(separator = ", ")]
    pub enum Hints {
        Hot = 1,
        Streamed = 0x10,
    }

    /// The lanes in use.
    #[irkind::flags(separator = "|", quoted)]
    pub enum Lanes {
        Low = 1,
        High = 2,
    }

    /// A rounding mode.
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, irkind::Param)]
    pub enum Rounding {
        Up,
        #[param(keyword = "half-even")]
        HalfEven,
    }

    /// `#hw.access`: What a kernel may do.
    #[irkind::attr_def(
        dialect = Hw,
        mnemonic = "access",
        flags,
        separator = "|",
        every_keyword,
        format = "$value",
        unchecked
    )]
    pub enum Access {
        Nothing = 0,
        Read = 1,
        Write = 2,
        Both = 3,
    }

    /// `#hw.cache`
    #[irkind::attr_def(
        dialect = Hw,
        mnemonic = "cache",
        format = "`<` struct(params) `>`",
        unchecked,
        keys = "camelCase"
    )]
    pub struct CacheAttr {
        #[text(required)]
        lanes: Lanes,
        #[default(Access::empty())]
        #[text(with = irkind::syntax::quoted)]
        access: Access,
        #[default(Rounding::Up)]
        rounding_mode: Rounding,
        #[text(with = irkind::syntax::bare, required)]
        hints: Hints,
    }

    /// `#hw.space`: Where memory lives.
    #[irkind::attr_def(dialect = Hw, mnemonic = "space")]
    pub enum Space {
        Global = 1,
        OnChip = 3,
    }
}

/// MLIR's `toy` dialect.
#[allow(dead_code)]
pub mod toy {
    use irkind::{Attribute, Type};
    use irkind_builtin as builtin;

    /// The `toy` dialect.
    #[irkind::dialect(
        name = "toy",
        depends(builtin::Builtin, super::hw::Hw),
        // Every kind must be listed here.
        kinds(
            AxesAttr, ConstantAttr, GridAttr, LayoutAttr, NullAttr, PathAttr, ScaleAttr,
            SwizzleAttr, TargetAttr, UnrollAttr, VersionAttr, ZeroAttr, BoxedType, PointerType,
            RangeType, TileType, TokenType, ViewType,
        ),
    )]
    pub struct Toy;

    /// `#toy.axes`
    #[irkind::attr_def(
        dialect = Toy,
        mnemonic = "axes",
        format = "`` `[` (`]`) : ($spaces^ `]`)?",
        unchecked,
        stripped
    )]
    pub struct AxesAttr<'c> {
        #[default(&[])]
        #[text(list)]
        spaces: &'c [super::hw::SpaceAttr<'c>],
    }

    /// `#toy.const`
    #[irkind::attr_def(dialect = Toy, mnemonic = "const", implements(builtin::TypedAttr))]
    pub struct ConstantAttr<'c> {
        #[text(with = builtin::text::integer)]
        value: builtin::IntRef<'c>,
        #[default(|ctx| builtin::NoneType::get(ctx).into())]
        #[text(suffix)]
        ty: Type<'c>,
    }

    impl<'c> builtin::interfaces::Typed<'c> for ConstantAttr<'c> {
        fn ty(self) -> Type<'c> {
            self.ty()
        }
    }

    // TODO: MLIR checks more: implement `TensorEncoding` for `GridAttr`.
    /// `#toy.grid`
    #[irkind::attr_def(
        dialect = Toy,
        mnemonic = "grid",
        implements(builtin::TensorEncodingAttr),
        alias = "grid"
    )]
    pub struct GridAttr<'c> {
        #[text(with = builtin::text::dimensions)]
        sizes: &'c [i64],
    }

    impl<'c> builtin::interfaces::TensorEncoding<'c> for GridAttr<'c> {
        fn verify_encoding(self, _shape: &[i64], _element: Type<'c>) -> irkind::Result<()> {
            Ok(())
        }
    }

    // TODO: Its body is kept as text: write `FORMAT`, or `print` and `parse`, in `impl LayoutAttr`,
    // and a parameter type `LayoutTree` for `LayoutTree`.
    // Its parameters, once it is finished:
    // - $tree is `tree: LayoutTree`
    /// `#toy.layout`
    #[irkind::attr_def(
        dialect = Toy,
        mnemonic = "layout",
        format = "$body",
        wrapped_if = |value: LayoutAttr| value.body().is_wrapped()
    )]
    pub struct LayoutAttr<'c> {
        body: builtin::opaque::OpaqueText<'c>,
        /// The type after a colon.
        #[default(None)]
        #[text(suffix)]
        explicit_type: Option<Type<'c>>,
    }

    /// `#toy.null`
    #[irkind::attr_def(dialect = Toy, mnemonic = "null", implements(builtin::TypedAttr))]
    pub struct NullAttr<'c> {
        #[text(suffix)]
        ty: PointerType<'c>,
    }

    impl<'c> builtin::interfaces::Typed<'c> for NullAttr<'c> {
        fn ty(self) -> Type<'c> {
            self.ty().into()
        }
    }

    // TODO: Its body is kept as text: write `mod steps` with `print` and `parse`.
    // Its parameters, once it is finished:
    // - $steps is `steps: &'c [i32]`
    /// `#toy.path`
    #[irkind::attr_def(
        dialect = Toy,
        mnemonic = "path",
        format = "$body",
        wrapped_if = |value: PathAttr| value.body().is_wrapped()
    )]
    pub struct PathAttr<'c> {
        body: builtin::opaque::OpaqueText<'c>,
        /// The type after a colon.
        #[default(None)]
        #[text(suffix)]
        explicit_type: Option<Type<'c>>,
    }

    /// `#toy.scale`
    #[irkind::attr_def(
        dialect = Toy,
        mnemonic = "scale",
        format = "`<` $a ` * ` `(` $b `)` `>` (` ` `exact` `=` $exact^)?",
        unchecked,
        wrapped_if = |value: ScaleAttr| value.exact()
    )]
    pub struct ScaleAttr {
        a: i32,
        b: i32,
        #[default(false)]
        exact: bool,
    }

    // TODO: MLIR checks more: implement `MemRefLayout` for `SwizzleAttr`.
    /// `#toy.swizzle`
    #[irkind::attr_def(
        dialect = Toy,
        mnemonic = "swizzle",
        format = "`<` struct(params) `>`",
        unchecked,
        implements(builtin::MemRefLayoutAttr)
    )]
    pub struct SwizzleAttr<'c> {
        #[text(with = builtin::text::affine_map)]
        map: builtin::AffineMapAttr<'c>,
        #[text(required)]
        order: &'c [i32],
    }

    impl<'c> builtin::interfaces::MemRefLayout<'c> for SwizzleAttr<'c> {
        fn verify_layout(self, _shape: &[i64]) -> irkind::Result<()> {
            Ok(())
        }
    }

    // TODO: It is not quite as in C++: `None` stands for the default of `cores`, `countCores()`.
    /// `#toy.target`
    #[irkind::attr_def(
        dialect = Toy,
        mnemonic = "target",
        format = "(`<` struct(params)^ `>`)?",
        unchecked,
        keys = "camelCase",
        stripped
    )]
    pub struct TargetAttr<'c> {
        /// The name of the chip.
        #[default("t\"1")]
        chip: &'c str,
        #[default(u32::MAX)]
        max_threads: u32,
        #[default(|ctx| super::hw::SpaceAttr::get(ctx, super::hw::Space::Global))]
        space: super::hw::SpaceAttr<'c>,
        #[default(
            |ctx| builtin::ArrayAttr::get(ctx, &[8, 4].map(|n| builtin::IntegerAttr::i32(ctx, n).into())).into()
        )]
        block: Attribute<'c>,
        #[default(|ctx| builtin::IntegerType::get(ctx, 32).into())]
        #[text(key = "type")]
        ty: Type<'c>,
        #[default(None)]
        cores: Option<i32>,
    }

    /// `#toy.unroll`
    #[irkind::attr_def(
        dialect = Toy,
        mnemonic = "unroll",
        format = "(` ` `by` $count^)?",
        unchecked,
        wrapped_if = |value: UnrollAttr| value.count() != 1
    )]
    pub struct UnrollAttr {
        #[default(1)]
        count: i32,
    }

    /// `#toy.version`
    #[irkind::attr_def(
        dialect = Toy,
        mnemonic = "version",
        format = "`<` ($epoch^ `,`)? $name (`,` $patch^)? `>`",
        unchecked
    )]
    pub struct VersionAttr<'c> {
        #[default(None)]
        epoch: Option<i32>,
        name: &'c str,
        #[default(0)]
        patch: i32,
    }

    /// `#toy.zero`
    #[irkind::attr_def(dialect = Toy, mnemonic = "zero", implements(builtin::TypedAttr))]
    pub struct ZeroAttr<'c> {
        #[text(also_suffix)]
        ty: builtin::IntegerType<'c>,
    }

    impl<'c> builtin::interfaces::Typed<'c> for ZeroAttr<'c> {
        fn ty(self) -> Type<'c> {
            self.ty().into()
        }
    }

    // TODO: Its body is kept as text: write `FORMAT`, or `print` and `parse`, in `impl BoxedType`.
    // Its parameters, once it is finished:
    // - $slots is `slots: &'c [(i32, Type<'c>)]`
    /// `!toy.boxed`
    #[irkind::type_def(
        dialect = Toy,
        mnemonic = "boxed",
        format = "$body",
        wrapped_if = |value: BoxedType| value.body().is_wrapped(),
        opaque = "to finish it, import it again with `irkind-ods --finish FILE.rs`: write `FORMAT`, or `print` and `parse`, in `impl BoxedType`"
    )]
    pub struct BoxedType<'c> {
        body: builtin::opaque::OpaqueText<'c>,
    }

    // TODO: It is not quite as in C++: only C++ knows whether this pointer has metadata.
    /// `!toy.ptr`
    #[irkind::type_def(dialect = Toy, mnemonic = "ptr", implements(builtin::PtrLikeType))]
    pub struct PointerType<'c> {
        element_type: Type<'c>,
        memory_space: super::hw::SpaceAttr<'c>,
    }

    impl<'c> builtin::interfaces::PtrLike<'c> for PointerType<'c> {
        fn memory_space(self) -> Option<Attribute<'c>> {
            Some(self.memory_space().into())
        }

        fn pointee_type(self) -> Option<Type<'c>> {
            Some(self.element_type())
        }

        fn has_ptr_metadata(self) -> bool {
            false
        }

        fn retargeted(
            self,
            space: Option<Attribute<'c>>,
            pointee: Option<Type<'c>>,
        ) -> irkind::Result<Type<'c>> {
            let mut params = self.params();
            let space = space.ok_or_else(|| irkind::Error::new("expected a memory space"))?;
            params.memory_space = space.require()?;
            if let Some(pointee) = pointee {
                params.element_type = pointee;
            }
            Self::from_params(self.context(), params).map(Type::from)
        }
    }

    /// `!toy.range`
    #[irkind::type_def(
        dialect = Toy,
        mnemonic = "range",
        format = "`` `[` $min `` `:` `` (` ` $max^)? `]`",
        unchecked
    )]
    pub struct RangeType {
        min: u32,
        #[default(None)]
        max: Option<u32>,
    }

    // TODO: MLIR checks more: write `TileType::verify`.
    /// `!toy.tile`: A block of elements.
    #[irkind::type_def(
        dialect = Toy,
        mnemonic = "tile",
        format = "`<` `[` $shape `] ` $element_type (`,` $space^)? `>`",
        unchecked,
        stripped,
        implements(builtin::ShapedType)
    )]
    pub struct TileType<'c> {
        #[text(list)]
        shape: &'c [i64],
        element_type: Type<'c>,
        #[default(None)]
        space: Option<super::hw::SpaceAttr<'c>>,
    }

    impl<'c> builtin::interfaces::Shaped<'c> for TileType<'c> {
        fn element_type(self) -> Type<'c> {
            self.element_type()
        }

        fn shape(self) -> Option<&'c [i64]> {
            Some(self.shape())
        }

        fn reshaped(self, shape: Option<&[i64]>, element: Type<'c>) -> irkind::Result<Type<'c>> {
            let mut params = self.params();
            params.shape = shape.ok_or_else(|| irkind::Error::new("expected a rank"))?;
            params.element_type = element;
            Self::from_params(self.context(), params).map(Type::from)
        }
    }

    /// `!toy.async.token`
    #[irkind::type_def(
        dialect = Toy,
        mnemonic = "async.token",
        implements(builtin::MemRefElementType, builtin::VectorElementType)
    )]
    pub struct TokenType;

    // TODO: It is not quite as in C++: `owner` takes any `Attribute` in place of
    // `elsewhere::OwnerAttr`.
    // TODO: Its C++ builder may make the parameters canonical: if it does, write `ViewType::build`.
    /// `!toy.view`
    #[irkind::type_def(dialect = Toy, mnemonic = "view", stripped)]
    pub struct ViewType<'c> {
        layout: LayoutAttr<'c>,
        owner: Attribute<'c>,
    }
}
