!word = ui16
!node = !toy.struct<"node", [!word, !toy.ptr<!toy.struct<"node">, 3>]>
!shapes = (tensor<4x?xbf16, "sparse">, vector<[4]x2x!word>) -> memref<2x?xcomplex<f32>, strided<[?, 1], offset: 8>, 1>
#name = "caf\C3\A9 \22quoted\22\0A"
#map = affine_map<(d0, d1)[s0] -> (d0 floordiv 4 + s0, d1 mod 2)>
#set = affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>
#place = loc("main.c":3:7 to 4:1)
#call = loc(callsite("f"(#place) at fused<#name>["a", "b"]))
#numbers = [1, -7 : i8, 340282366920938463463374607431768211455 : ui128, true, 1.500000e+00, 0x7FC00000 : f32]
#elements = {a = array<i32: 1, 2>, b = dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>, c = sparse<1, 2.000000e+00> : tensor<4xf32>}
#weights = dense_resource<weights> : tensor<2xi32>
#scopes = [distinct[0]<@outer::@inner>, distinct[1]<>, distinct[0]<@outer::@inner>]
#foreign = #other.thing<
  spans two lines> : !other.type

{-#
  dialect_resources: {
    builtin: {
      weights: "0x040000000100000002000000"
    }
  }
#-}
