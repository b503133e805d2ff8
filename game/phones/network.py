"""This computer's addresses on the local network, found without sending anything."""

import socket
from ipaddress import IPv4Address, IPv4Network

_HOME = IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/12")
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd"),
    *("tun", "tap", "utun", "wg", "zt", "tailscale", "bridge"),
)


def is_local(address: str) -> bool:
    """Whether it is one that the internet cannot reach. Raises ValueError if it is not IPv4."""
    ip = IPv4Address(address)
    return not (ip.is_global or ip.is_unspecified or ip.is_multicast or ip.is_reserved)


def local_addresses() -> list[str]:
    """The one that a phone is most likely to reach comes first."""
    import psutil

    found, stats = [], psutil.net_if_stats()
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if entry.family == socket.AF_INET and name in stats and stats[name].isup:
                ip = IPv4Address(entry.address)
                # A link-local address is what a computer gives itself when no router answers.
                if is_local(entry.address) and not (ip.is_loopback or ip.is_link_local):
                    rank = next((n for n, home in enumerate(_HOME) if ip in home), len(_HOME))
                    found.append((name.lower().startswith(_VIRTUAL), rank, entry.address))
    return list(dict.fromkeys(address for *_, address in sorted(found)))
