// MinGW 10's condition variables can lose a notification, and a thread then sleeps for ever. The linker's
// --wrap sends their calls here, to Windows' own.
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <pthread.h>
#include <windows.h>

#include <algorithm>
#include <cerrno>
#include <chrono>

namespace {

// Held from before a waiter releases its mutex until it sleeps, so that no notification falls between.
SRWLOCK condition_lock = SRWLOCK_INIT;

// Call it with the lock held. It lives in the pthread_cond_t, whose static initial value differs.
CONDITION_VARIABLE* native_condition(pthread_cond_t* condition) {
    static_assert(sizeof(pthread_cond_t) == sizeof(CONDITION_VARIABLE));
    if (*condition == PTHREAD_COND_INITIALIZER) *condition = {};
    return reinterpret_cast<CONDITION_VARIABLE*>(condition);
}

int sleep_on_condition(pthread_cond_t* condition, pthread_mutex_t* mutex, DWORD milliseconds) {
    AcquireSRWLockExclusive(&condition_lock);
    pthread_mutex_unlock(mutex);
    const BOOL woken =
        SleepConditionVariableSRW(native_condition(condition), &condition_lock, milliseconds, 0);
    ReleaseSRWLockExclusive(&condition_lock);
    pthread_mutex_lock(mutex);
    return woken ? 0 : ETIMEDOUT;
}

template <class Wake>
int wake_condition(pthread_cond_t* condition, Wake wake) {
    AcquireSRWLockExclusive(&condition_lock);
    wake(native_condition(condition));
    ReleaseSRWLockExclusive(&condition_lock);
    return 0;
}

}  // namespace

extern "C" {

int __wrap_pthread_cond_init(pthread_cond_t* condition, const pthread_condattr_t* /*attributes*/) {
    *condition = {};
    return 0;
}

int __wrap_pthread_cond_destroy(pthread_cond_t* /*condition*/) { return 0; }

int __wrap_pthread_cond_wait(pthread_cond_t* condition, pthread_mutex_t* mutex) {
    return sleep_on_condition(condition, mutex, INFINITE);
}

int __wrap_pthread_cond_timedwait(pthread_cond_t* condition, pthread_mutex_t* mutex, const timespec* end) {
    namespace chrono = std::chrono;
    const auto left = chrono::seconds(end->tv_sec) + chrono::nanoseconds(end->tv_nsec) -
                      chrono::system_clock::now().time_since_epoch();
    const long long milliseconds = chrono::ceil<chrono::milliseconds>(left).count();
    return sleep_on_condition(condition, mutex, std::clamp<long long>(milliseconds, 0, INFINITE - 1));
}

int __wrap_pthread_cond_signal(pthread_cond_t* condition) {
    return wake_condition(condition, WakeConditionVariable);
}

int __wrap_pthread_cond_broadcast(pthread_cond_t* condition) {
    return wake_condition(condition, WakeAllConditionVariable);
}

}  // extern "C"
