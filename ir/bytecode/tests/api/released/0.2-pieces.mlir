#scope = distinct[0]<"scope">
#left = #plain.pair<#scope, dense_resource<w> : tensor<1xi8>>
#right = #plain.pair<#left, #unknown.thing<#scope>>
!even = !plain.record<"even", [i1, !plain.record<"odd", [!plain.record<"even">]>]>
!open = !plain.record<"open">
#map = affine_map<(d0) -> (d0 * 2)>

{-#
  dialect_resources: { builtin: { w: "0x0100000007" } }
#-}
