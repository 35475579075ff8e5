#include "support/nbt_samples.hpp"

#include "voxatlas/archive/compression.hpp"

namespace voxatlas::test {

nbt::Compound tags(std::initializer_list<nbt::Entry> entries, nbt::Compound base) {
    for (const nbt::Entry& entry : entries) base.set(entry.name, entry.value);
    return base;
}

nbt::List compounds(std::initializer_list<nbt::Compound> elements) {
    return {elements.begin(), elements.end()};
}

nbt::List palette_of(std::initializer_list<std::string_view> states) {
    nbt::List list;
    for (const std::string_view state : states) list.emplace_back(nbt::palette_entry_of(state));
    return list;
}

WorldFile read_tags(const nbt::Compound& root, const OpenOptions& options) {
    return read_world(compress(nbt::write({"", root}), Wrapper::gzip), "sample", options);
}

}  // namespace voxatlas::test
