#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <filesystem>
#include <limits>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "support/temp_folder.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/sprites/library_reader.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace voxatlas::test {

/// The frozen files hold the frames made here, so these must not change.
class LibraryFileFixture : public testing::Test {
protected:
    using Frames = std::vector<Frame>;

    template <class Colour>
    static Frame painted(std::string name, int width, int height, const Colour& colour_of) {
        Frame frame{{std::move(name), width, -height, width, height, 500, 400}, Image(width, height)};
        for (int i = 0; i < width * height; ++i) frame.pixels.pixels[i] = colour_of(i);
        return frame;
    }

    static Rgba rgba(unsigned r, unsigned g, unsigned b, unsigned a) {
        return {static_cast<std::uint8_t>(r), static_cast<std::uint8_t>(g), static_cast<std::uint8_t>(b),
                static_cast<std::uint8_t>(a)};
    }

    static Frame noise_frame(int seed) {
        std::mt19937 random(seed);
        return painted("noise" + std::to_string(seed), 3, 2, [&](int) {
            const auto bits = static_cast<unsigned>(random());
            return rgba(bits, bits >> 8, bits >> 16, bits >> 24);
        });
    }

    static Frames noise_frames(int count) {
        Frames frames(count);
        for (int i = 0; i < count; ++i) frames[i] = noise_frame(i);
        return frames;
    }

    /// One for each way that the small codec stores a picture, a repeat, and the edge cases.
    static Frames varied_frames() {
        const auto shade = [](int i) { return rgba(i, i / 2, i / 3, 255); };
        const auto repeat_noise = [](unsigned i) {
            const unsigned bits = i % 260 * (i % 260) * 2654435761U;
            return rgba(bits >> 24, bits >> 16, bits >> 8, bits >> 12);
        };
        Frame far = noise_frame(0);
        far.info.x = std::numeric_limits<int>::min();
        far.info.y = std::numeric_limits<int>::max();
        return {
            noise_frame(0),
            {{"blank", -3, 4, 0, 0, 16, 16}, {}},
            painted("256 colours", 16, 16, shade),
            painted("257 colours", 257, 1, shade),
            painted("holes", 30, 20, [&](int i) { return i % 30 < 11 || i > 595 ? Rgba{} : shade(i); }),
            painted("hidden colour", 20, 20, [](int i) { return rgba(i, i / 2, 7, i % 2); }),
            painted("d\xC3\xA9j\xC3\xA0/vu", 260, 3, repeat_noise),
            far,
        };
    }

    static Frames as_version_1(Frames frames) {
        for (Frame& frame : frames) {
            frame.info.name.clear();
            frame.info.frame_width = frame.info.frame_height = 0;
        }
        return frames;
    }

    static WriterOptions with_version(int version) { return {.version = version}; }

    static void add(LibraryWriter& writer, const Frames& frames) {
        writer.add(frames.size(), [&](std::size_t index) { return frames[index]; });
    }

    static Frames frames_of(const LibraryReader& reader) {
        Frames frames(reader.size());
        for (std::size_t i = 0; i < frames.size(); ++i) {
            frames[i].info = reader.info(i);
            frames[i].pixels = reader.decode(i);
        }
        return frames;
    }

    static testing::AssertionResult are_same(const Frames& got, const Frames& want) {
        if (got.size() != want.size())
            return testing::AssertionFailure() << got.size() << " entries, not " << want.size();
        for (std::size_t i = 0; i < got.size(); ++i) {
            if (got[i].info != want[i].info) return testing::AssertionFailure() << "the info of entry " << i;
            if (got[i].pixels != want[i].pixels)
                return testing::AssertionFailure() << "the pixels of entry " << i;
        }
        return testing::AssertionSuccess();
    }

    /// Both return the bytes of the file.
    Bytes pack(const Frames& frames, const WriterOptions& options = {}) {
        return commit(*LibraryWriter::create(path_, options), frames);
    }
    Bytes append(const Frames& frames, const WriterOptions& options = {}) {
        return commit(*LibraryWriter::open(path_, options), frames);
    }

    [[nodiscard]] testing::AssertionResult holds(const Frames& want) const {
        return are_same(frames_of(*LibraryReader::open(path_)), want);
    }

    TempFolder folder_;
    std::filesystem::path path_ = folder_ / "run.lib";

private:
    Bytes commit(LibraryWriter& writer, const Frames& frames) {
        add(writer, frames);
        writer.commit();
        return read_file(path_);
    }
};

}  // namespace voxatlas::test
