#include <utility>

#include "app/commands/commands.hpp"

namespace voxatlas::app {

Report bench_all(const Options& options) {
    Report all;
    for (const auto& [name, bench] :
         {std::pair("mesh", &bench_mesh), std::pair("light", &bench_light), std::pair("uv", &bench_uv),
          std::pair("library", &bench_library), std::pair("fly", &bench_fly)}) {
        const Report part = bench(options);
        all.json[name] = part.json;
        all.text += (all.text.empty() ? "" : "\n") + part.text;
    }
    return all;
}

}  // namespace voxatlas::app
