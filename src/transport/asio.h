#pragma once

// Only this folder's sources include Boost, which is the slowest part of the build.

// Boost 1.74's Asio uses std::exchange without including this.
// clang-format off
#include <utility>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
// clang-format on

#include <future>
#include <optional>

#include "transport/event_loop.h"

namespace seabattle::net {

namespace asio = boost::asio;

using ErrorCode = boost::system::error_code;
/// Naming the executor spares every operation the cost of a type-erased one.
using Executor = asio::io_context::executor_type;
using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

struct EventLoop::State {
  asio::io_context context{1};
  std::optional<asio::executor_work_guard<Executor>> keep_running;
  std::future<void> thread;
};

}  // namespace seabattle::net
