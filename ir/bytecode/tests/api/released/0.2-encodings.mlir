#array = [1, "two", unit, [], {a = i1, b}]
#strings = ["", "\00\FF", "typed" : i32]
#symbols = [@a, @a::@b::@"c d"]
#integers = [true, -1 : si1, -1 : i8, 255 : ui8, -300 : i16, -1 : index, 18446744073709551615 : ui64, 0 : i0]
#wide = [0 : i65, -1 : i65, -2 : si128, 340282366920938463463374607431768211455 : ui128, -5 : i2000, 5 : i2000]
#floats = [1.5 : f4E2M1FN, -2.0 : f8E5M2, 0.5 : bf16, 0.5 : f16, 2.0 : tf32, -0.0 : f32, 0x7FF8000000000001 : f64]
#long_floats = [0.0 : f80, -1.5 : f80, 2.5 : f128]
#places = [loc(unknown), loc("f":1:2), loc("f":1:2 to :9), loc("f":1:2 to 3:4), loc("n"), loc("n"("f":5:6))]
#joined = [loc(callsite("a" at "b")), loc(fused["a", "b"]), loc(fused<"why">["a"])]
#arrays = [array<i64>, array<i0: 0, 0>, array<i1: true, false>, array<i16: -1, 2>, array<f32: 1.5>]
#dense = [dense<[1, 2]> : tensor<2xi32>, dense<7> : vector<4xi4>, dense<(1.0, 2.0)> : tensor<3xcomplex<f32>>]
#masks = [dense<true> : tensor<20xi1>, dense<[true, false, true]> : tensor<3xi1>, dense<> : tensor<0xi1>]
#labels = [dense<["a", "b"]> : tensor<2x!x.s>, dense<"a"> : tensor<9x!x.s>]
#sparse = [sparse<[[0, 1], [2, 0]], [5, 7]> : tensor<3x4xi32>, sparse<[0, 2], [1.0, 2.0]> : tensor<3xf32>, sparse<> : tensor<2xi8>]
#once = distinct[0]<"scope">
#again = [#once, distinct[1]<"scope">, #once]
#weights = [dense_resource<w> : tensor<2xi16>, dense_resource<w> : tensor<4xi8>, dense_resource<absent> : tensor<1xi8>]
#maps = [affine_map<(d0)[s0] -> (d0 + s0)>, affine_set<(d0) : (d0 >= 0)>, strided<[?, 1], offset: 8>]
#foreign = #x.thing<[1, 2]> : i8
#file = #llvm.di_file<"a.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[2]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "cc", isOptimized = true, emissionKind = Full, nameTableKind = None>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #int, sizeInBits = 64, alignInBits = 8, offsetInBits = 16, dwarfAddressSpace = 0>
#expression = #llvm.di_expression<[DW_OP_deref, DW_OP_plus_uconst(4)]>
#vector = #llvm.di_composite_type<tag = DW_TAG_array_type, name = "v", file = #file, line = 3, baseType = #int, flags = Vector, sizeInBits = 128, alignInBits = 32, rank = #expression, elements = #llvm.di_subrange<count = 4 : i64, stride = 2 : i64>>
#namespace = #llvm.di_namespace<name = "n", scope = #unit, exportSymbols = true>
#import = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #unit, entity = #namespace, file = #file, line = 1>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #pointer>
#main = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #unit, scope = #namespace, name = "main", linkageName = "_main", file = #file, line = 5, scopeLine = 6, subprogramFlags = "Definition|Optimized", type = #signature, retainedNodes = #import>
#block = #llvm.di_lexical_block_file<scope = #llvm.di_lexical_block<scope = #main, file = #file, line = 7, column = 8>, discriminator = 2>
#locals = [#llvm.di_local_variable<scope = #block, name = "x", line = 9, arg = 1, alignInBits = 8, type = #vector, flags = Artificial>, #llvm.di_label<scope = #main, name = "end", line = 10>]
#global = #llvm.di_global_variable_expression<var = <name = "g", file = #file, line = 2, type = #int, isDefined = true, alignInBits = 32>, expr = <>>
#loop = #llvm.loop_annotation<unroll = <disable = true>, mustProgress = true, parallelAccesses = #llvm.access_group<id = distinct[4]<>>>
!scalars = tuple<i1, si8, ui64, index, none, bf16, f16, f32, f64, f80, f128, f8E4M3FN, complex<f32>>
!function = (i32, f32) -> (() -> ())
!tensors = tuple<tensor<f32>, tensor<4x?xf32>, tensor<2xi8, "encoded">, tensor<*xi1>>
!vectors = tuple<vector<f32>, vector<2x3xi8>, vector<2x[4]xf16>>
!memrefs = tuple<memref<f32>, memref<4x?xf32, 3>, memref<4xi8, strided<[2]>>, memref<*xf32>, memref<*xf32, "shared">>
!any = tuple<!quant.any<u4>, !quant.any<i8<-7:7>:f32>, !quant.calibrated<f32<-1.0:1.0>>>
!uniform = tuple<!quant.uniform<u8:f32, 0.5:128>, !quant.uniform<i8:f16:1, {0.5:-3,0.25}>>
!blocks = !quant.uniform<i4:f16:{0:1, 1:32}, {{0.5, 2.0:-1}, {1.0, 4.0}}>
!list = !llvm.struct<"list", (i32, struct<"list">)>

{-#
  dialect_resources: { builtin: { w: "0x0800000001000200" } }
#-}
