#include "http/address.h"

#include <arpa/inet.h>
#include <string.h>

enum { IPV4_OFFSET = 12 };

static const struct address ipv4_prefix = {{[10] = 0xff, [11] = 0xff}};

struct address address_of(const struct sockaddr *socket_address)
{
    struct address address = ipv4_prefix;

    if (socket_address->sa_family == AF_INET6)
        memcpy(address.bytes, &((const struct sockaddr_in6 *)socket_address)->sin6_addr, 16);
    else if (socket_address->sa_family == AF_INET)
        memcpy(address.bytes + IPV4_OFFSET, &((const struct sockaddr_in *)socket_address)->sin_addr,
               4);
    return address;
}

static bool is_ipv4(const struct address *address)
{
    return memcmp(address->bytes, ipv4_prefix.bytes, IPV4_OFFSET) == 0;
}

bool address_is_loopback(const struct address *address)
{
    if (is_ipv4(address))
        return address->bytes[IPV4_OFFSET] == IN_LOOPBACKNET;
    return memcmp(address->bytes, &in6addr_loopback, sizeof address->bytes) == 0;
}

struct address address_of_client(struct address address)
{
    if (!is_ipv4(&address))
        memset(address.bytes + 8, 0, 8);
    return address;
}

uint64_t address_client_id(struct address address)
{
    address = address_of_client(address);
    return text_hash(TEXT_HASH_START, BYTES_OF(address));
}

struct address_name address_name(const struct address *address)
{
    struct address_name name;

    if (is_ipv4(address))
        inet_ntop(AF_INET, address->bytes + IPV4_OFFSET, name.string, sizeof name.string);
    else
        inet_ntop(AF_INET6, address->bytes, name.string, sizeof name.string);
    return name;
}

static bool parse_bare(struct text text, struct address *address)
{
    struct address_name name = {{0}};

    if (text.size == 0 || text.size >= sizeof name.string)
        return false;
    memcpy(name.string, text.data, text.size);
    *address = ipv4_prefix;
    return inet_pton(AF_INET, name.string, address->bytes + IPV4_OFFSET) == 1 ||
           inet_pton(AF_INET6, name.string, address->bytes) == 1;
}

bool address_parse(struct text text, struct address *address)
{
    if (text_starts_with(text, "["))
        return parse_bare(text_after(text_cut(&text, ']'), 1), address);
    return parse_bare(text, address) || parse_bare(text_cut(&text, ':'), address);
}

bool network_parse(struct text text, struct network *network)
{
    struct text length = text;
    struct text address = text_cut(&length, '/');

    if (!parse_bare(address, &network->address))
        return false;

    int most = memchr(address.data, ':', address.size) ? 128 : 32;
    int64_t bits = most;
    if (address.size < text.size && (!text_to_integer(length, &bits) || bits < 0 || bits > most))
        return false;
    network->bits = (int)bits + 128 - most;
    return true;
}

bool network_holds(const struct network *network, const struct address *address)
{
    int whole = network->bits / 8;
    int rest = network->bits % 8;

    return memcmp(network->address.bytes, address->bytes, (size_t)whole) == 0 &&
           (rest == 0 ||
            (network->address.bytes[whole] ^ address->bytes[whole]) >> (8 - rest) == 0);
}
