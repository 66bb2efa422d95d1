seabattle_optimise(2)

seabattle_library(transport
  SOURCES
    address.cpp client_thread.cpp event_loop.cpp identity_link.cpp listener.cpp lookup.cpp
    outgoing_socket.cpp reconnecting_client.cpp tunnel.cpp
  PUBLIC seabattle::online
  PRIVATE seabattle::platform Boost::headers OpenSSL::SSL Threads::Threads)
