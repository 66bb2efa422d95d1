#include <filesystem>
#include <iostream>
#include <memory>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/files.h"
#include "server/web_assets.h"
#include "submission/disk.h"

namespace seabattle::cli {
namespace {

/// A slip such as `seabattle site public_html` must not cost somebody's home page.
void refuse_to_overwrite_other_site(const std::filesystem::path& index) {
  constexpr std::size_t kEnoughToTell = 4096;
  if (!std::filesystem::exists(index)) return;
  const std::string start = submission::read_start(index, kEnoughToTell);
  if (start.find("seabattle.webmanifest") != std::string::npos) return;
  throw UsageError(printable(index.string()) +
                   " is another site's page; name a folder of its own for the game");
}

int write_site(const std::filesystem::path& folder) {
  if (net::web_assets().empty()) {
    throw std::runtime_error("this program was built without the browser's game");
  }
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error)
    throw UsageError("cannot make the folder " + in_quotes(folder.string()) + ": " +
                     error.message());
  refuse_to_overwrite_other_site(folder / "index.html");

  // In this order the site is whole at every moment, even while it is being served.
  for (const net::WebAsset& asset : net::web_assets()) {
    save_file((folder / asset.name).string(), std::string(asset.bytes));
  }
  std::cout << "Wrote " << counted(std::ssize(net::web_assets()), "file") << " into "
            << printable(folder.string())
            << ". Put them in any folder of any web host, and open its address.\n";
  return kDone;
}

}  // namespace

Command site_command() {
  const auto folder = std::make_shared<std::string>();
  return {.name = "site",
          .summary = "Write the browser's game as a static site that works offline",
          .options = {{.name = "FOLDER",
                       .help = "Where to write it; an earlier site there is updated",
                       .target = into_text(*folder),
                       .required = true}},
          .run = [folder] { return write_site(*folder); }};
}

}  // namespace seabattle::cli
