#include "platform/terminal.h"

#include <fcntl.h>
#include <unistd.h>

#include <initializer_list>

namespace seabattle::platform {

int descriptor_of(Stream stream) { return static_cast<int>(stream); }

bool is_terminal(Stream stream) { return isatty(descriptor_of(stream)) != 0; }

void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    const int wrong_way_round = stream == STDIN_FILENO ? O_WRONLY : O_RDONLY;
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", wrong_way_round);
  }
}

}  // namespace seabattle::platform
