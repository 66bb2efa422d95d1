#include "platform/network.h"

// clang-format off
#include <winsock2.h>
#include <ws2tcpip.h>
#include <iphlpapi.h>
#include <wincrypt.h>
// clang-format on

#include <memory>

#include "platform/ip_address.h"
#include "platform/windows/wide.h"

namespace seabattle::platform {
namespace {

/// The first is the head of a linked list, and the others are room for it. Empty on a failure.
std::vector<IP_ADAPTER_ADDRESSES> adapters() {
  constexpr ULONG kLeftOut =
      GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  std::vector<IP_ADAPTER_ADDRESSES> list;
  ULONG bytes = 16'384;
  ULONG outcome = ERROR_BUFFER_OVERFLOW;
  while (outcome == ERROR_BUFFER_OVERFLOW) {
    list.resize((bytes / sizeof(IP_ADAPTER_ADDRESSES)) + 1);
    outcome = GetAdaptersAddresses(AF_UNSPEC, kLeftOut, nullptr, list.data(), &bytes);
  }
  if (outcome != ERROR_SUCCESS) list.clear();
  return list;
}

}  // namespace

std::error_code socket_error(int number) {
  // Access is denied to a port that another program holds exclusively, or that Hyper-V reserves.
  if (number == WSAEADDRINUSE || number == WSAEACCES) {
    return std::make_error_code(std::errc::address_in_use);
  }
  return {number, std::system_category()};
}

std::vector<InterfaceAddress> interface_addresses() {
  const std::vector<IP_ADAPTER_ADDRESSES> list = adapters();
  std::vector<InterfaceAddress> found;
  for (const auto* each = list.empty() ? nullptr : list.data(); each != nullptr;
       each = each->Next) {
    if (each->OperStatus != IfOperStatusUp || each->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    for (const auto* its = each->FirstUnicastAddress; its != nullptr; its = its->Next) {
      const sockaddr& address = *its->Address.lpSockaddr;
      const std::string text = address_text(address);
      if (text.empty()) continue;
      found.push_back({narrow(each->FriendlyName), text, address.sa_family == AF_INET6});
    }
  }
  return found;
}

// Listing the store would not do: Windows gets most authorities only when a chain first needs them.
std::optional<std::string> authority_unknown_to_openssl(const std::vector<std::string>& chain) {
  const auto close = [](HCERTSTORE store) { CertCloseStore(store, 0); };
  const std::unique_ptr<void, decltype(close)> store(
      CertOpenStore(CERT_STORE_PROV_MEMORY, 0, 0, 0, nullptr));
  PCCERT_CONTEXT servers = nullptr;
  for (const std::string& each : chain) {
    CertAddEncodedCertificateToStore(store.get(), X509_ASN_ENCODING,
                                     reinterpret_cast<const BYTE*>(each.data()),
                                     static_cast<DWORD>(each.size()), CERT_STORE_ADD_ALWAYS,
                                     &each == chain.data() ? &servers : nullptr);
  }
  if (servers == nullptr) return std::nullopt;
  const std::unique_ptr<const CERT_CONTEXT, decltype(&CertFreeCertificateContext)> owned(
      servers, CertFreeCertificateContext);

  constexpr DWORD kFetchNoIssuer = 0x2000;  // CERT_CHAIN_DISABLE_AIA, which MinGW lacks.
  CERT_CHAIN_PARA wishes{};
  wishes.cbSize = sizeof wishes;
  PCCERT_CHAIN_CONTEXT built = nullptr;
  if (!CertGetCertificateChain(nullptr, servers, nullptr, store.get(), &wishes, kFetchNoIssuer,
                               nullptr, &built)) {
    return std::nullopt;
  }
  const std::unique_ptr<const CERT_CHAIN_CONTEXT, decltype(&CertFreeCertificateChain)> owned_chain(
      built, CertFreeCertificateChain);
  if (built->TrustStatus.dwErrorStatus != CERT_TRUST_NO_ERROR) return std::nullopt;
  const CERT_SIMPLE_CHAIN& path = *built->rgpChain[0];
  const CERT_CONTEXT& root = *path.rgpElement[path.cElement - 1]->pCertContext;
  return std::string(reinterpret_cast<const char*>(root.pbCertEncoded), root.cbCertEncoded);
}

}  // namespace seabattle::platform
