#pragma once

#include <cstddef>
#include <cstdint>

/// Input past one of these is refused before memory is taken for it.
namespace voxatlas::limits {

inline constexpr int kImageSide = 16384;
inline constexpr int kPictureSide = 65535;  ///< Of a picture that is drawn and written in pieces.
/// Of the next two limits. It is less where a size has only 32 bits, as in a browser.
inline constexpr int kSizeBits = sizeof(std::size_t) < 8 ? 30 : 32;
inline constexpr std::uint64_t kBuildCells = std::uint64_t{1} << kSizeBits;  ///< In the box round its blocks.
inline constexpr std::uint64_t kUnpackedBytes = std::uint64_t{1} << kSizeBits;  ///< From one file.
inline constexpr int kNesting = 512;
inline constexpr int kBlockStates = 65535;  ///< In one world, besides air.
inline constexpr int kCoordinate = 1 << 29;
inline constexpr int kViewDistance = 16384;
inline constexpr std::uint64_t kNbtTags = 1 << 24;       ///< In one file. An array is one tag.
inline constexpr std::uint64_t kVoxInstances = 1 << 20;  ///< Scene nodes, counted once for each use.
inline constexpr std::uint64_t kImageBytes = (std::uint64_t{2} << 30) - 1;  ///< Of one image file.
inline constexpr std::uint64_t kTreeFiles = 1 << 20;                        ///< In one folder or zip.
inline constexpr std::uint64_t kTextBytes = 16 << 20;
inline constexpr std::uint64_t kLibraryEntries = 1'000'000;
inline constexpr std::uint64_t kLibraryBytes = std::uint64_t{64} << 30;  ///< Of a version 2 sprite library.
inline constexpr std::uint64_t kFrameNameBytes = 4096;
inline constexpr int kModelElements = 8192;
inline constexpr int kModelParents = 64;    ///< Above one model; also the steps from a variable to a texture.
inline constexpr int kModelTextures = 256;  ///< That the faces of one model show.
inline constexpr int kStateFaces = 65535;   ///< In all the parts and variants of one block state.
inline constexpr int kVariantWeights = 1 << 16;  ///< The sum in one list of variants.
inline constexpr int kConditionNesting = 32;     ///< Of the OR and AND in a blockstate file.
inline constexpr int kPackTextures = 1 << 15;    ///< That the models of one stack of packs show.
inline constexpr int kSpriteRules = 1024;  ///< Directories and filters in a stack's atlases/blocks.json.

}  // namespace voxatlas::limits
