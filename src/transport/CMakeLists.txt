seabattle_optimise(1)

seabattle_library(transport
  SOURCES address.cpp client_thread.cpp message_socket.cpp reconnecting_client.cpp
  PUBLIC seabattle::online
  PRIVATE seabattle::platform Boost::headers OpenSSL::SSL Threads::Threads)
