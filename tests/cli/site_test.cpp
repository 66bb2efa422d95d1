#include <gmock/gmock.h>

#include <filesystem>
#include <map>

#include "cli/served.h"
#include "support/bare_client.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;

class Site : public ::testing::Test {
 protected:
  void SetUp() override {
    const Finished result = seabattle({"site", folder});
    if (result.err.find("built without") != std::string::npos) GTEST_SKIP() << result.err;
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.out, HasSubstr("Wrote " + std::to_string(files().size()) + " files"));
  }

  std::map<std::string, std::string> files() const {
    std::map<std::string, std::string> found;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
      found[file.path().filename()] = read_file(file.path());
    }
    return found;
  }

  Scratch scratch;
  std::string folder = scratch / "www/морський бій/";
};

TEST_F(Site, HoldsTheFilesThatAServerServes) {
  Child server(seabattle_with({"serve", "--listen", "127.0.0.1:0"}));
  const std::uint16_t port = port_of(server.read_line());
  const auto written = files();
  EXPECT_TRUE(written.contains("index.html") && written.contains("seabattle-offline.js"));
  for (const auto& [name, content] : written) {
    EXPECT_TRUE(http_get(port, "/" + name) == content) << name;
  }
}

TEST_F(Site, ItsPageNamesOnlyFilesBesideIt) {
  const auto written = files();
  const std::string& page = written.at("index.html");
  int links = 0;
  for (const std::string key : {"href=\"", "src=\""}) {
    for (std::size_t at = page.find(key); at != std::string::npos; at = page.find(key, at)) {
      at += key.size();
      const std::string name = page.substr(at, page.find('"', at) - at);
      EXPECT_TRUE(written.contains(name)) << name;
      ++links;
    }
  }
  EXPECT_GE(links, 4);
}

TEST_F(Site, AnOlderSiteIsUpdatedAndKeepsWhatItsOpenPagesStillNeed) {
  auto expected = files();
  write_file(folder + "index.html", R"(<link rel="manifest" href="seabattle.webmanifest">)");
  write_file(folder + "seabattle-offline.js", "old");
  write_file(folder + "core-0123456789.wasm", expected["core-0123456789.wasm"] = "old");
  EXPECT_EQ(seabattle({"site", folder}).status, 0);
  EXPECT_TRUE(files() == expected);
}

TEST_F(Site, AnotherSitesPageIsLeftAlone) {
  folder = scratch / "www/";
  std::filesystem::remove_all(folder + "морський бій");
  write_file(folder + "index.html", "<h1>My cat</h1>");
  const Finished result = seabattle({"site", folder});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("index.html is another site's page"));
  EXPECT_THAT(files(), ::testing::ElementsAre(std::pair("index.html", "<h1>My cat</h1>")));
}

TEST_F(Site, AFolderThatCannotBeMadeOrWrittenIsExplained) {
  for (const std::string& bad : {folder + "index.html", folder + "index.html/game"}) {
    const Finished result = seabattle({"site", bad});
    EXPECT_EQ(result.status, 2) << bad;
    EXPECT_THAT(result.err, HasSubstr("cannot make the folder")) << bad;
  }
  std::filesystem::create_directories(scratch / "blocked/seabattle.webmanifest");
  const Finished result = seabattle({"site", scratch / "blocked"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("seabattle.webmanifest: cannot write it"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "blocked/index.html"));
}

}  // namespace
}  // namespace seabattle::test
