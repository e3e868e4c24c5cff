/* IP addresses and networks. An IPv4 address is held in its IPv6-mapped form. */
#ifndef GAVEL_HTTP_ADDRESS_H
#define GAVEL_HTTP_ADDRESS_H

#include <netinet/in.h>

#include "base/text.h"

struct address {
    uint8_t bytes[16];
};

struct network {
    struct address address;
    int bits;
};

struct address_name {
    char string[INET6_ADDRSTRLEN];
};

struct address address_of(const struct sockaddr *socket_address);
bool address_is_loopback(const struct address *address);

/* The part of an address that tells clients apart: one IPv6 client has a whole /64. */
struct address address_of_client(struct address address);

/* A hash of that. */
uint64_t address_client_id(struct address address);

struct address_name address_name(const struct address *address);

/* Also takes what proxies write: "192.0.2.1:4711", "[2001:db8::1]:4711". */
bool address_parse(struct text text, struct address *address);

/* An address, or "10.0.0.0/8". */
bool network_parse(struct text text, struct network *network);
bool network_holds(const struct network *network, const struct address *address);

#endif
