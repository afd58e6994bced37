// After ../src/collections.rs.
#pragma once

#include "inputs.h"

#include "mlir/IR/OperationSupport.h"

inline void arrays(const Rows &rows, MLIRContext *ctx) {
  auto values = table(2 * FEW, [&](size_t i) { return integer(ctx, i); });
  auto arrays = table(FEW, [&](size_t i) { return ArrayAttr::get(ctx, {&values[i], 4 + i % 8}); });
  rows.query("array_index", arrays, [&](ArrayAttr array) { return array[array.size() - 1] == values[500]; });
  rows.query("array_sum", arrays, [](ArrayAttr array) {
    return sum(array.getAsRange<IntegerAttr>(), [](IntegerAttr item) { return item.getInt(); });
  });
  rows.get("get_array_large", 50, [&](size_t i) { return ArrayAttr::get(ctx, {&values[i], FEW}); });
}

inline void dictionaries(const Rows &rows, MLIRContext *ctx) {
  const string words[] = {"alignment", "callee", "dimensions", "inbounds", "operandSegmentSizes", "sym_name", "value"};
  auto names = table(300, [&](size_t i) { return words[i % std::size(words)] + to_string(i / std::size(words)); });
  auto handles = table(300, [&](size_t i) { return StringAttr::get(ctx, names[i]); });
  auto entries = table(300, [&](size_t i) { return NamedAttribute(handles[i], integer(ctx, i)); });
  auto values = table(FEW, [&](size_t i) { return integer(ctx, i); });
  for (size_t len : {5, 250}) {
    auto dictionary = DictionaryAttr::get(ctx, {&entries[0], len});
    auto keys = table(FEW, [&](size_t i) { return random(i) % (len + len / 5); });
    auto row = [&](string name) { return "dict_" + name + "_" + to_string(len); };
    rows.query(row("by_str"), keys, [&](size_t key) { return bool(dictionary.get(names[key])); });
    rows.query(row("by_attr"), keys, [&](size_t key) { return bool(dictionary.get(handles[key])); });
    rows.query(row("typed"), keys, [&](size_t key) {
      auto entry = dictionary.getAs<IntegerAttr>(handles[key]);
      return entry ? entry.getInt() : 0;
    });
    auto edit = [&](string name, auto change) {
      rows.get(row(name), 200, [&](size_t i) {
        NamedAttrList list(dictionary);
        change(list, i);
        return list.getDictionary(ctx);
      });
    };
    edit("set", [&](NamedAttrList &list, size_t i) { list.set(handles[keys[i]], values[i]); });
    edit("remove", [&](NamedAttrList &list, size_t i) { list.erase(handles[keys[i]]); });
    auto others = table(200, [&](size_t i) { return DictionaryAttr::get(ctx, {&entries[keys[i] / 2], len / 2 + 2}); });
    edit("merge", [&](NamedAttrList &list, size_t i) {
      for (NamedAttribute entry : others[i])
        list.set(entry.getName(), entry.getValue());
    });
    edit("edit", [&](NamedAttrList &list, size_t i) {
      auto name = [&](size_t k) { return handles[keys[i + k]]; };
      list.set(name(0), values[i]), list.set(name(1), values[i + 1]), list.erase(name(2)), list.set(name(3), values[i]);
    });
  }
  rows.get("get_dict_by_str", FEW, [&](size_t i) {
    return DictionaryAttr::get(ctx, {{names[2], values[i]}, {names[0], values[i]}, {names[1], values[i]}});
  });
  rows.get("get_dict_large", 50, [&](size_t i) { return DictionaryAttr::get(ctx, {&entries[i], 250}); });
}

inline void names(const Rows &rows, MLIRContext *ctx) {
  auto names = table(FEW + 2, [](size_t i) { return "kernel_" + to_string(i); });
  auto strings = table(FEW, [&](size_t i) { return StringAttr::get(ctx, names[i]); });
  rows.query("string_as_str", strings, [](StringAttr string) { return string.getValue().size(); });
  auto pages = table(100, [&](size_t i) { return llvm::join(std::vector(400, names[i]), ""); });
  rows.get("get_string_large", 100, [&](size_t i) { return StringAttr::get(ctx, pages[i]); });
  auto symbol = [&](size_t i) { return FlatSymbolRefAttr::get(ctx, names[i]); };
  rows.get("get_symbol", FEW, symbol);
  rows.get("get_symbol_path", FEW,
           [&](size_t i) { return SymbolRefAttr::get(ctx, names[i], {symbol(i + 1), symbol(i + 2)}); });

  auto place = [&](size_t i) -> Location { return FileLineColLoc::get(ctx, "src/model.py", i + 1, 4); };
  rows.get("get_file_loc", FEW, place);
  auto places = table(FEW + 100, place);
  rows.get("get_name_loc", FEW, [&](size_t i) -> Location { return NameLoc::get(strings[i], places[i]); });
  auto fuse = [&](size_t start, size_t count) { return FusedLoc::get(ctx, {&places[start], count}); };
  rows.get("fuse_locs", FEW, [&](size_t i) { return fuse(i, 3); });
  rows.get("fuse_locs_large", 100, [&](size_t i) { return fuse(i, 100); });
  auto overlapping = table(FEW, [&](size_t i) { return std::array{fuse(i, 3), fuse(i + 2, 3)}; });
  rows.get("fuse_locs_nested", FEW, [&](size_t i) { return FusedLoc::get(ctx, overlapping[i]); });

  rows.passes("new_distinct", 10 * FEW, [] {
    Context ctx;
    Attribute unit = UnitAttr::get(&ctx);
    auto make = [&](size_t) { return DistinctAttr::create(unit).getReferencedAttr() == unit; };
    return timed([&] { return sum(llvm::seq(10 * FEW), make); });
  });
  rows.passes("new_symbol", FEW, [&] {
    Context ctx;
    return timedValues(FEW, [&](size_t i) { return FlatSymbolRefAttr::get(&ctx, names[i]); });
  });
}
