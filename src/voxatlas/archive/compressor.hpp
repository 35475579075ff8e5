#pragma once

#include <memory>

#include "voxatlas/archive/compression.hpp"

struct z_stream_s;

namespace voxatlas {

/// Compresses what it is given piece by piece, so that the plain bytes are never all in memory.
class Compressor {
public:
    explicit Compressor(Wrapper wrapper);
    Compressor(const Compressor&) = delete;
    Compressor& operator=(const Compressor&) = delete;
    ~Compressor();

    void write(ByteSpan bytes);
    /// The whole stream. Call it once.
    [[nodiscard]] Bytes finish();

private:
    void deflate_input(int flush);

    std::unique_ptr<z_stream_s> stream_;
    Bytes piece_;
    Bytes packed_;
};

}  // namespace voxatlas
