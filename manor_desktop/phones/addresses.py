"""This computer's addresses on the home network."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network

import psutil

from manor_desktop.rules import Refusal

_HOME = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Adapters that lead to a tunnel or a virtual machine, where no phone is.
_VIRTUAL = re.compile(r"vpn|tun|tap|wg|docker|veth|virbr|vbox|virtual|vmnet|vmware|wsl|^br", re.I)


def addresses() -> list[str]:
    """The likeliest first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    ranked = [
        (bool(_VIRTUAL.search(name)), rank, each.address)
        for name, found in psutil.net_if_addrs().items()
        for each in found
        if name in up and each.family == socket.AF_INET
        for rank, network in enumerate(_HOME)
        if IPv4Address(each.address) in network
    ]
    return [address for *_, address in sorted(ranked)]


def check(address: str) -> None:
    """Only a private address of this computer, or loopback, is ever listened on."""
    if address != "127.0.0.1" and address not in addresses():
        raise Refusal(
            "{address} is not a private address of this computer. Choose from: {addresses}",
            address=address,
            addresses=", ".join((*addresses(), "127.0.0.1")),
        )
