#include "app/viewer/jobs.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace voxatlas::app {

Progress JobProgress::step(float from, float to) {
    return [this, from, to](std::size_t done, std::size_t total) {
        stop_if_cancelled();
        const float share = static_cast<float>(done) / static_cast<float>(std::max<std::size_t>(total, 1));
        const std::scoped_lock lock(mutex_);
        status_.share = std::lerp(from, to, share);
    };
}

void JobProgress::stop_if_cancelled() const {
    if (is_cancelled()) throw Cancelled();
}

void JobProgress::cancel() {
    const std::scoped_lock lock(mutex_);
    cancelled_ = true;
}

bool JobProgress::is_cancelled() const {
    const std::scoped_lock lock(mutex_);
    return cancelled_;
}

JobStatus JobProgress::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

Jobs::~Jobs() {
    for (Job& job : jobs_) job.progress.cancel();
}

Jobs::Id Jobs::start(std::string caption, Work work) {
    std::list<Job> started;
    Job& job = started.emplace_back(++last_id_, std::move(caption));
    job.result = std::async(std::launch::async, std::move(work), std::ref(job.progress));
    jobs_.splice(jobs_.end(), started);
    return last_id_;
}

void Jobs::cancel(Id id) {
    const auto job = std::ranges::find(jobs_, id, &Job::id);
    if (job != jobs_.end()) job->progress.cancel();
}

void Jobs::finish_ready(const std::function<void(const std::exception&)>& on_error) {
    for (auto job = jobs_.begin(); job != jobs_.end();) {
        if (job->result.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            ++job;
            continue;
        }
        try {
            job->result.get()();
        } catch (const std::exception& error) {
            if (!job->progress.is_cancelled()) on_error(error);
        }
        job = jobs_.erase(job);
    }
}

bool Jobs::is_running(Id id) const { return std::ranges::find(jobs_, id, &Job::id) != jobs_.end(); }

std::optional<std::pair<Jobs::Id, JobStatus>> Jobs::newest() const {
    for (auto job = jobs_.rbegin(); job != jobs_.rend(); ++job) {
        if (!job->progress.is_cancelled()) return std::pair(job->id, job->progress.status());
    }
    return std::nullopt;
}

}  // namespace voxatlas::app
