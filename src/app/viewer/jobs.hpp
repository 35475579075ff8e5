#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <future>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "voxatlas/core/progress.hpp"

namespace voxatlas::app {

struct JobStatus {
    std::string caption;
    std::optional<float> share;  ///< From 0 to 1. Nothing if the work cannot tell.
};

/// What a job and the window know of each other. Any thread may use it.
class JobProgress {
public:
    /// Ends a job that was cancelled. It is no Error, so that nothing on its way takes it for one.
    struct Cancelled : std::exception {};

    explicit JobProgress(std::string caption) : status_{std::move(caption)} {}

    /// For a step of the work that fills the bar from `from` to `to`. The callback throws Cancelled.
    [[nodiscard]] Progress step(float from = 0, float to = 1);
    /// @throws Cancelled
    void stop_if_cancelled() const;

    void cancel();
    [[nodiscard]] bool is_cancelled() const;
    [[nodiscard]] JobStatus status() const;

private:
    mutable std::mutex mutex_;
    JobStatus status_;
    bool cancelled_ = false;
};

/// Runs long work off the render thread, each job on a thread of its own.
///
///     jobs.start("Counting", [=](JobProgress& progress) -> Jobs::Finish {
///         const Census census = take_census(*source, 0, progress.step());
///         return [=] { show(census); };
///     });
class Jobs {
public:
    using Id = std::uint64_t;
    /// Runs on the thread that calls finish_ready(). The job's JobProgress lives until it returns.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(JobProgress&)>;

    Jobs() = default;
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    /// Cancels all, and waits for them.
    ~Jobs();

    /// Never 0.
    Id start(std::string caption, Work work);
    /// Never waits. The work ends when it next reports its progress.
    void cancel(Id id);
    /// `on_error` hears what a job, or its Finish, has thrown.
    void finish_ready(const std::function<void(const std::exception&)>& on_error);

    [[nodiscard]] bool is_running(Id id) const;
    /// Cancelled ones count until they have ended.
    [[nodiscard]] bool empty() const { return jobs_.empty(); }
    /// The last that was started, of those that are not cancelled.
    [[nodiscard]] std::optional<std::pair<Id, JobStatus>> newest() const;

private:
    struct Job {
        Job(Id number, std::string caption) : id(number), progress(std::move(caption)) {}

        Id id;
        JobProgress progress;
        std::future<Finish> result;  // Last, so that its thread ends before `progress` does.
    };

    std::list<Job> jobs_;
    Id last_id_ = 0;
};

}  // namespace voxatlas::app
