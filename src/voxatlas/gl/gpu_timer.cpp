#include "voxatlas/gl/gpu_timer.hpp"

#include "voxatlas/gl/detail/objects.hpp"

namespace voxatlas::gl {

// One query is enough: frames that are drawn while it is outstanding go unmeasured.
struct GpuTimer::State {
    explicit State(const detail::Api& api) : gl(api), query(api) {}

    const detail::Api& gl;
    detail::Object<&detail::Api::GenQueries, &detail::Api::DeleteQueries> query;
    bool outstanding = false;
    double seconds = 0;
};

GpuTimer::GpuTimer(const Context& context) : state_(std::make_unique<State>(detail::api_of(context))) {}

GpuTimer::~GpuTimer() = default;

void GpuTimer::begin() {
    const detail::Api& gl = state_->gl;
    if (state_->outstanding) {
        GLint ready = GL_FALSE;
        gl.GetQueryObjectiv(state_->query.name(), GL_QUERY_RESULT_AVAILABLE, &ready);
        if (ready == GL_FALSE) return;
        GLuint64 nanoseconds = 0;
        gl.GetQueryObjectui64v(state_->query.name(), GL_QUERY_RESULT, &nanoseconds);
        state_->seconds = static_cast<double>(nanoseconds) / 1e9;
        state_->outstanding = false;
    }
    gl.BeginQuery(GL_TIME_ELAPSED, state_->query.name());
}

void GpuTimer::end() {
    if (state_->outstanding) return;
    state_->gl.EndQuery(GL_TIME_ELAPSED);
    state_->outstanding = true;
}

double GpuTimer::seconds() const { return state_->seconds; }

}  // namespace voxatlas::gl
