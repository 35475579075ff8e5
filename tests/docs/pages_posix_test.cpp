// The README and the pages in docs/, tried as a reader would.

#include <csignal>
#include <fstream>
#include <iterator>
#include <regex>
#include <sstream>
#include <string>
#include <vector>

#include "formats/anvil_fixture.hpp"
#include "support/images.hpp"
#include "support/sources.hpp"
#include "support/window_fixture.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/saves/open_world.hpp"

namespace voxatlas::test {
namespace {

std::filesystem::path project_root() {
    return std::filesystem::path(VOXATLAS_TEST_FILES).parent_path().parent_path();
}

std::vector<std::filesystem::path> pages() {
    std::vector<std::filesystem::path> paths{project_root() / "README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(project_root() / "docs")) {
        if (entry.path().extension() == ".md") paths.push_back(entry.path());
    }
    return paths;
}

std::vector<std::string> lines_of_page(const std::filesystem::path& page) {
    std::vector<std::string> lines;
    std::ifstream in(page);
    for (std::string line; std::getline(in, line);) lines.push_back(line);
    return lines;
}

/// The arguments of each command that starts the program. Those that only build it or test it are left out.
std::vector<Words> commands_on(const std::filesystem::path& page) {
    std::vector<Words> commands;
    bool in_shell_block = false;
    for (const std::string& line : lines_of_page(page)) {
        if (trim(line).starts_with("```")) in_shell_block = trim(line) == "```sh";
        std::istringstream text(line.substr(0, line.find('#')));
        const Words words(std::istream_iterator<std::string>(text), {});
        if (!in_shell_block || words.empty()) continue;
        if (words.size() > 1 && std::ranges::count(Words{"test", "python", "web", "windows"}, words[1]) > 0)
            continue;
        if (words[0] == "voxatlas" || words[0] == "./run")
            commands.emplace_back(words.begin() + 1, words.end());
    }
    return commands;
}

bool has_heading(const std::filesystem::path& page, const std::string& anchor) {
    return std::ranges::any_of(lines_of_page(page), [&](const std::string& line) {
        if (!line.starts_with('#')) return false;
        const std::string bare = std::regex_replace(lower_case(line), std::regex("^#+ |[^a-z0-9 -]"), "");
        return std::regex_replace(bare, std::regex(" "), "-") == anchor;
    });
}

class Pages : public WindowTest {
protected:
    /// The files that the pages speak of as the reader's own.
    Pages() {
        const WorldFile house{.source = build_of({{{{0, 0, 0}, {5, 3, 4}}, "minecraft:bricks"}})};
        for (const char* name : {"house.schem", "house.litematic"}) save_world(folder_ / name, house);
        for (const char* name : {"my-pack", "frames", "saves/Home/region"})
            std::filesystem::create_directories(folder_ / name);
        for (const char* name : {"frames/1.png", "frames/2.png"})
            write_png(folder_ / name, gradient_image(8, 8));
        folder_.write("saves/Home/region/r.0.0.mca",
                      RegionWriter().add(recent_chunk(0, 0, 4, {"minecraft:stone"})).bytes());
    }

    /// A command either ends well, or opens a window and ends well when told to.
    void expect_success(const Words& arguments) {
        SCOPED_TRACE(testing::PrintToString(arguments));
        const Words batch_commands{"render", "info", "materials", "mesh",   "convert",
                                   "atlas",  "lib",  "bench",     "--help", "--version"};
        const bool has_window = arguments.empty() || std::ranges::count(batch_commands, arguments[0]) == 0 ||
                                std::ranges::count(arguments, "view") > 0;
        Process program(voxatlas_command(arguments), on_display_);
        const bool opened = has_window && eventually([&] { return !find_window().empty(); });
        const Outcome outcome = opened ? program.stop(SIGTERM) : program.wait();
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_TRUE(eventually([&] { return find_window().empty(); }));
    }
};

TEST_F(Pages, ShowOnlyCommandsThatWork) {
    int count = 0;
    for (const std::filesystem::path& page : pages()) {
        for (const Words& arguments : commands_on(page)) expect_success(arguments), ++count;
    }
    EXPECT_GT(count, 15);
}

TEST(PageLinks, AllLeadSomewhere) {
    const std::regex link(R"(\]\(([^):#]*)(#([^)]*))?\))");
    int count = 0;
    for (const std::filesystem::path& page : pages()) {
        for (const std::string& line : lines_of_page(page)) {
            for (std::sregex_iterator it(line.begin(), line.end(), link); it != std::sregex_iterator();
                 ++it, ++count) {
                const std::filesystem::path target =
                    it->length(1) == 0 ? page : page.parent_path() / it->str(1);
                EXPECT_TRUE(it->length(3) == 0 ? exists(target) : has_heading(target, it->str(3)))
                    << page << ": " << it->str();
            }
        }
    }
    EXPECT_GT(count, 30);
}

}  // namespace
}  // namespace voxatlas::test
