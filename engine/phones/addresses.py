"""This computer's addresses on local networks."""

import os
from ipaddress import IPv4Address, IPv4Network

VARIABLE = "STARBOARD_PHONE_ADDRESS"
"""If it is set, the server listens on this address and no other."""

# Home routers and hotspots use the first. Virtual machines and containers favour the third.
_LOCAL = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def chosen_address() -> str:
    return os.environ.get(VARIABLE, "").strip()


def local_addresses() -> list[str]:
    """Return the likeliest address first. One that the internet could reach is left out."""
    import ifaddr  # The table imports this module, and most tables have no phones.

    if chosen := chosen_address():
        return [str(IPv4Address(chosen))]
    found = {IPv4Address(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4}
    return [str(address) for network in _LOCAL for address in sorted(found) if address in network]
