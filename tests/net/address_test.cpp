#include "net/address.h"

#include <gtest/gtest.h>

namespace seabattle::net {
namespace {

std::string as_link(std::string_view text) {
  const std::optional<Invitation> invitation = Invitation::parse(text);
  return invitation ? invitation->link() : "refused";
}

TEST(Invitation, TakesWhatPeoplePaste) {
  EXPECT_EQ(as_link("http://192.0.2.7:80/abc1"), "http://192.0.2.7:80/abc1");
  EXPECT_EQ(as_link(" <HTTP://192.0.2.7:80/ABC1/>.\r\n"), "http://192.0.2.7:80/abc1");
  EXPECT_EQ(as_link("192.0.2.7 : 80"), "http://192.0.2.7:80/");
  EXPECT_EQ(as_link("pc-7.example/abc1?from=chat"), "http://pc-7.example:4321/abc1");
  EXPECT_EQ(as_link("[2001:db8::7]:80"), "http://[2001:db8::7]:80/");
  EXPECT_EQ(as_link("2001:db8::7"), "http://[2001:db8::7]:4321/");
  EXPECT_EQ(as_link("[::1]"), "http://[::1]:4321/");
}

TEST(Invitation, RefusesWhatIsNoAddress) {
  for (const char* text :
       {"", ":80", "host:", "host:0", "host:65536", "host:-1", "host:80x", "4321", "192.0.2",
        "192.0.2.256", "ftp://host", "a:b:c", "host/a/b", "me@host"}) {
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
