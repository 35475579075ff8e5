#include <fmt/format.h>

#include <string>
#include <utility>

#include "app/bench/bench_table.hpp"
#include "app/commands/commands.hpp"

namespace voxatlas::app {

Report bench_all(const Options& options) {
    Report all;
    for (const auto& [name, bench] :
         {std::pair("mesh", &bench_mesh), std::pair("light", &bench_light), std::pair("uv", &bench_uv),
          std::pair("library", &bench_library), std::pair("fly", &bench_fly)}) {
        all.json[name] = bench(options).json;
    }
    all.text = fmt::format("Built-in data, with {} and {}\n\n{}", all.json["mesh"]["isa"].get<std::string>(),
                           all.json["fly"]["renderer"].get<std::string>(), bench_table(all.json));
    return all;
}

}  // namespace voxatlas::app
