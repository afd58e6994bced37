!careless = !u.careless<4, 8>
!index = index
!flagged = !u.flagged<!index, i1>
!angled = !u.angled<f32<3>>
!list = !u.record<"list", [!u.record<"list">, #u.null : i8]>
!a = declare !u.record<"a">
!a = define !u.record<"a", [!a, !list]>
#rows = affine_map<(d0) -> (d0)>
!kept = !u.kept<4 by #rows, distinct[0]<>>
!wrapped = !u<kept x !index>
!unknown = !u.other<#rows, #nowhere, dense_resource<w> : tensor<1xi8>>
#marked = #u.marked<# 3 #rows>
#options = #u.options<mode = fast, inner = <"a">, sizes = [1], note = "n">
#opaque = #gpu<"a" [!kept] -> #marked> : !gpu.tile<#rows>
!shown = !{ !$b = declare !u.record<"b"> !$b = define !u.record<"b", [!$b]> in !$b}
#one = #s.fresh<0>
#uses = [#u.marked<# 0 #one>, #u.marked<# 1 #one>, #s.kernel<0, 1>, #s.launch<#s.kernel<0, 2>>]
!inner = declare !s.node<"inner">
!outer = !s.node<"outer", [!inner, #one]>
!inner = define !s.node<"inner", [#s.record<!outer, 2>]>
#record = #s.record<!inner, 1>
!open = declare !llvm.struct<"open">
{-# dialect_resources: { builtin: { w: "0x010000002A" }, s: { k0: "code" } } #-}
