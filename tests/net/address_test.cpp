#include "transport/address.h"

#include <gtest/gtest.h>

namespace seabattle::net {
namespace {

std::string as_link(std::string_view text) {
  const std::optional<Invitation> invitation = Invitation::parse(text);
  return invitation ? invitation->link() : "refused";
}

TEST(Invitation, TakesWhatPeoplePaste) {
  EXPECT_EQ(as_link("http://192.0.2.7:80/abc1"), "http://192.0.2.7/abc1");
  EXPECT_EQ(as_link(" <HTTP://192.0.2.7:80/ABCDEFGH12345678/>.\r\n"),
            "http://192.0.2.7/abcdefgh12345678");
  EXPECT_EQ(as_link("192.0.2.7 : 80"), "http://192.0.2.7/");
  EXPECT_EQ(as_link("pc-7.example/abc1?from=chat"), "http://pc-7.example:4321/abc1");
  EXPECT_EQ(as_link("[2001:db8::7]:80"), "http://[2001:db8::7]/");
  EXPECT_EQ(as_link("2001:db8::7"), "http://[2001:db8::7]:4321/");
  EXPECT_EQ(as_link("[::1]"), "http://[::1]:4321/");
}

TEST(Invitation, FindsAWholeLinkInAMessageAndMendsABrokenOne) {
  const std::string link = "https://example.org/sea/abcdefgh12345678";
  for (const std::string& text : {"Play with me: " + link + " see you", "(" + link + ")!",
                                  "«" + link + "»,", "`" + link + "`", link + "/#top",
                                  link + "\u00A0", link.substr(0, 30) + "\n  " + link.substr(30)}) {
    EXPECT_EQ(as_link(text), link) << text;
  }
}

TEST(Invitation, KnowsEachSchemesPortAndTellsFoldersFromTheCode) {
  const auto is = [](const char* text, const Invitation& expected) {
    EXPECT_EQ(Invitation::parse(text), expected) << text;
    EXPECT_EQ(Invitation::parse(expected.link()), expected) << text;
  };
  is("host", {{"host", 4321}});
  is("ws://host", {{"host", 80}});
  is("https://host", {{"host", 443}, "", true});
  is("wss://host:80/abc", {{"host", 80}, "abc", true});
  is("http://host:443//Games/sea//abc", {{"host", 443}, "abc", false, "/Games/sea/"});
  is("https://[::1]:8443/sea/", {{"::1", 8443}, "", true, "/sea/"});
  is("https://[::1]/sea/?from=chat", {{"::1", 443}, "", true, "/sea/"});
  EXPECT_EQ(Invitation::parse_base("https://host/sea")->link(), "https://host/sea/");
}

TEST(Invitation, RefusesWhatIsNoAddress) {
  for (const char* text : {"", ":80", "host:", "host:0", "host:65536", "host:-1", "host:80x",
                           "4321", "192.0.2", "192.0.2.256", "ftp://host", "a:b:c", "host/a/b.c",
                           "host/a%20b", "http://", "see you at host:80 or host:81", "me@host"}) {
    EXPECT_EQ(as_link(text), "refused") << text;
  }
}

TEST(Address, OwnAddressesAreAddresses) {
  ASSERT_FALSE(own_addresses(true).empty());
  for (const std::string& host : own_addresses(true))
    EXPECT_EQ(Address::parse(host).value().host, host);
}

}  // namespace
}  // namespace seabattle::net
