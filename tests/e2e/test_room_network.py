"""Two windows on a home network, which is made of two network namespaces."""

import re
import subprocess
import unittest

from harness import AppTest, Desktop, wait_for
from harness.desktop import stop
from room_play import Player


class Namespace:
    """An empty network, which lasts as long as the process that holds it."""

    def __init__(self, test):
        self.holder = subprocess.Popen(["unshare", "--net", "sh", "-c", "echo && exec cat"],
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        test.enterContext(self.holder)
        test.addCleanup(stop, self.holder)
        self.holder.stdout.readline()
        self.enter = ["nsenter", f"--net=/proc/{self.holder.pid}/ns/net"]

    def run(self, script):
        return subprocess.check_output([*self.enter, "sh", "-ec", script], text=True)

    def list_listeners(self):
        return [line.split()[4] for line in self.run("ss -Htuln").splitlines()]


@unittest.skipIf(subprocess.run(["unshare", "--net", "true"], capture_output=True).returncode,
                 "needs the right to make network namespaces")
class HomeNetwork(AppTest):
    def test_the_default_address_is_found_and_joined(self):
        near, far = Namespace(self), Namespace(self)
        near.run(f"ip link add name eth0 type veth peer name eth0 netns {far.holder.pid}")
        for namespace, own, other in (near, 10, 20), (far, 20, 10):
            namespace.run(f"ip link set lo up; ip address add 192.168.77.{own}/24 dev eth0; "
                          f"ip link set eth0 up; ip route add default via 192.168.77.{other}")

        host, guest = Player(self.app), Player(self.enterContext(Desktop(900, 700)).app())
        self.addCleanup(guest.app.finish)
        del host.app.env["LIANLIANKAN_LISTEN"]
        host.app.start(wrapper=near.enter, **Player.options("Ann"))
        self.assertEqual(near.list_listeners(), [])
        url = host.open_room()
        self.assertRegex(url, r"^http://192\.168\.77\.10:7746/r/\w{8}$")
        self.assertEqual(near.list_listeners(), ["192.168.77.10:7746"])

        guest.app.start(url, wrapper=far.enter, **Player.options("Bob"))
        guest.agree_to_join()
        host.app.find("label", "Bob")
        self.assertEqual(far.list_listeners(), [])
        host.app.click("Leave")
        host.app.click("Close Room")
        guest.app.find("label", "The host has closed the room")
        wait_for(lambda: not near.list_listeners(), "nothing to listen")

        near.run("ip link set eth0 down")
        host.app.click_later("Open a Room")
        host.app.find("label", "Cannot Open a Room")
        host.app.find("label", re.compile("network"))
        self.assertEqual(near.list_listeners(), [])
