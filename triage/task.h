#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace selfuzz::triage {

// A function that can wait for hosts while others like it go on; see lab.h. It starts when it is
// awaited, or when Lab::run is given it, and an exception reaches whoever takes its result.
template <typename Result>
class [[nodiscard]] Task {
 public:
  struct Promise {
    struct ResumeCaller : std::suspend_always {
      std::coroutine_handle<> await_suspend(std::coroutine_handle<Promise> self) noexcept {
        return self.promise().caller;
      }
    };

    Task get_return_object() { return Task(std::coroutine_handle<Promise>::from_promise(*this)); }
    std::suspend_always initial_suspend() { return {}; }
    ResumeCaller final_suspend() noexcept { return {}; }
    void return_value(Result value) { result.emplace(std::move(value)); }
    void unhandled_exception() { failure = std::current_exception(); }

    std::optional<Result> result;
    std::exception_ptr failure;
    std::coroutine_handle<> caller = std::noop_coroutine();
  };
  using promise_type = Promise;

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Task() {
    if (handle_) handle_.destroy();
  }

  void start() { handle_.resume(); }

  bool await_ready() const { return false; }
  std::coroutine_handle<> await_suspend(std::coroutine_handle<> caller) {
    handle_.promise().caller = caller;
    return handle_;
  }
  Result await_resume() {
    if (handle_.promise().failure) std::rethrow_exception(handle_.promise().failure);
    return std::move(*handle_.promise().result);
  }

 private:
  explicit Task(std::coroutine_handle<Promise> handle) : handle_(handle) {}

  std::coroutine_handle<Promise> handle_;
};

}  // namespace selfuzz::triage
