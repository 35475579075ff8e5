#pragma once

#include <initializer_list>
#include <string>
#include <utility>

#include "voxatlas/world/block_entity.hpp"

namespace voxatlas::test {

inline constexpr int kJsonTextVersion = 3955;
inline constexpr int kTagTextVersion = 4325;

inline nbt::Compound tags_of(std::initializer_list<std::pair<const char*, nbt::Tag>> entries) {
    nbt::Compound compound;
    for (const auto& [name, value] : entries) compound.set(name, value);
    return compound;
}

/// A sign at the origin whose front has one line.
inline BlockEntity sign_saying(const nbt::Tag& line, int version = kTagTextVersion) {
    return {glm::ivec3(0), tags_of({{"front_text", tags_of({{"messages", nbt::List(1, line)}})}}), version};
}

/// A banner at the origin, with these patterns and dyes.
inline BlockEntity banner_with(std::initializer_list<std::pair<std::string, std::string>> layers) {
    nbt::List list;
    for (const auto& [pattern, dye] : layers)
        list.emplace_back(tags_of({{"pattern", pattern}, {"color", dye}}));
    return {glm::ivec3(0), tags_of({{"patterns", list}}), kTagTextVersion};
}

}  // namespace voxatlas::test
