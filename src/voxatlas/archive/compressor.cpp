#include "voxatlas/archive/compressor.hpp"

#include <zlib.h>

#include <algorithm>
#include <new>
#include <utility>

namespace voxatlas {

Compressor::Compressor(Wrapper wrapper) : stream_(std::make_unique<z_stream>()), piece_(1 << 16) {
    const int window = MAX_WBITS + (wrapper == Wrapper::gzip ? 16 : 0);
    constexpr int kMemoryLevel = 8;
    if (deflateInit2(stream_.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, window, kMemoryLevel,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
}

Compressor::~Compressor() { deflateEnd(stream_.get()); }

void Compressor::deflate_input(int flush) {
    do {
        stream_->next_out = piece_.data();
        stream_->avail_out = piece_.size();
        deflate(stream_.get(), flush);
        packed_.insert(packed_.end(), piece_.data(), stream_->next_out);
    } while (stream_->avail_out == 0);
}

void Compressor::write(ByteSpan bytes) {
    constexpr std::size_t kLongestInput = 1 << 30;  // zlib counts in 32 bits.
    while (!bytes.empty()) {
        const std::size_t size = std::min(bytes.size(), kLongestInput);
        stream_->next_in = const_cast<std::uint8_t*>(bytes.data());
        stream_->avail_in = size;
        deflate_input(Z_NO_FLUSH);
        bytes = bytes.subspan(size);
    }
}

Bytes Compressor::finish() {
    deflate_input(Z_FINISH);
    return std::move(packed_);
}

}  // namespace voxatlas
