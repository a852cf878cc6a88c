#include "model/room/llk-network-address.h"

#include <fcntl.h>
#include <linux/if.h>
#include <linux/if_arp.h>
#include <linux/if_tun.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define WORKING (IFF_UP | IFF_LOWER_UP)
#define IP(a, b, c, d) ((guint32) (a) << 24 | (b) << 16 | (c) << 8 | (d))

static LlkNetworkInterface *
get_interface (LlkNetworkList *list, int index)
{
  return &g_array_index (list->interfaces, LlkNetworkInterface, index - 1);
}

static void
add_address (LlkNetworkList *list, int index, guint32 address)
{
  g_array_append_vals (list->addresses, &(LlkNetworkAddress){ index, address, 24 }, 1);
}

/* With @metric 0 it has no default route. Returns its index. */
static int
add (LlkNetworkList *list, const char *kind, guint32 address, guint32 metric)
{
  LlkNetworkInterface interface = { (int) list->interfaces->len + 1, "", ARPHRD_ETHER, WORKING };

  g_strlcpy (interface.kind, kind, sizeof interface.kind);
  g_array_append_val (list->interfaces, interface);
  if (address != 0)
    add_address (list, interface.index, address);
  if (metric != 0)
    g_array_append_vals (list->routes, &(LlkNetworkRoute){ interface.index, metric }, 1);
  return interface.index;
}

static void
assert_choice (const LlkNetworkList *list, const char *expected)
{
  g_autofree char *address = llk_network_address_choose (list);

  g_assert_cmpstr (address, ==, expected);
}

static void
test_the_best_working_route_wins (void)
{
  g_autoptr (LlkNetworkList) list = llk_network_list_new ();
  int cable;

  assert_choice (list, NULL);
  add (list, "", IP (10, 0, 0, 1), 0);
  assert_choice (list, NULL);
  add (list, "", IP (192, 168, 1, 20), 600);
  cable = add (list, "", IP (172, 16, 0, 5), 100);
  add (list, "", IP (10, 0, 0, 2), 700);
  assert_choice (list, "172.16.0.5");
  get_interface (list, cable)->flags = IFF_UP;
  assert_choice (list, "192.168.1.20");
}

static void
test_only_private_addresses (void)
{
  g_autoptr (LlkNetworkList) list = llk_network_list_new ();

  add (list, "", IP (203, 0, 113, 5), 1);
  add (list, "", IP (172, 32, 0, 1), 1);
  add (list, "", IP (172, 15, 255, 1), 1);
  add (list, "", IP (100, 64, 0, 1), 1);
  add (list, "", IP (169, 254, 3, 1), 1);
  assert_choice (list, NULL);
  add_address (list, 1, IP (172, 31, 0, 1));
  assert_choice (list, "172.31.0.1");
}

static void
test_never_a_tunnel (void)
{
  g_autoptr (LlkNetworkList) list = llk_network_list_new ();
  int index;

  add (list, "tun", IP (10, 8, 0, 1), 1);
  add (list, "wireguard", IP (10, 8, 0, 2), 1);
  add (list, "not-yet-known", IP (10, 8, 0, 3), 1);
  index = add (list, "", IP (10, 8, 0, 4), 1);
  get_interface (list, index)->flags |= IFF_POINTOPOINT;
  index = add (list, "", IP (10, 8, 0, 5), 1);
  get_interface (list, index)->type = ARPHRD_NONE;
  assert_choice (list, NULL);
  add (list, "", IP (192, 168, 1, 20), 600);
  assert_choice (list, "192.168.1.20");
}

static void
test_a_bridge_needs_a_physical_port (void)
{
  g_autoptr (LlkNetworkList) list = llk_network_list_new ();
  const int bridge = add (list, "bridge", IP (172, 17, 0, 1), 1);
  const int container = add (list, "veth", 0, 0);
  const int machine = add (list, "tun", 0, 0);
  const int cable = add (list, "", 0, 0);

  get_interface (list, container)->master = bridge;
  get_interface (list, machine)->master = bridge;
  assert_choice (list, NULL);
  get_interface (list, cable)->master = bridge;
  assert_choice (list, "172.17.0.1");
}

static void
test_the_route_chooses_among_addresses (void)
{
  g_autoptr (LlkNetworkList) list = llk_network_list_new ();
  const int index = add (list, "", IP (10, 0, 1, 5), 1);
  LlkNetworkRoute *route = &g_array_index (list->routes, LlkNetworkRoute, 0);

  add_address (list, index, IP (10, 0, 2, 5));
  add_address (list, index, IP (10, 0, 3, 5));
  assert_choice (list, "10.0.1.5");
  route->gateway = IP (10, 0, 2, 1);
  assert_choice (list, "10.0.2.5");
  route->source = IP (10, 0, 3, 5);
  assert_choice (list, "10.0.3.5");
}

static void
test_a_wanted_address (void)
{
  static const char *const invalid[] = { "localhost", "127.0.0.1:80", "0.0.0.0", "::", "--help", "\xff" };
  g_autofree char *address = llk_network_address_find ("127.0.0.1", NULL);

  g_assert_cmpstr (address, ==, "127.0.0.1");
  for (guint i = 0; i < G_N_ELEMENTS (invalid); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (llk_network_address_find (invalid[i], &error));
      g_assert_true (g_str_has_prefix (error->message, "LIANLIANKAN_LISTEN must be"));
    }
}

#define VETH(name, address)                                                                                  \
  "ip link add name " name " type veth peer name " name "-end; ip link set " name " up; ip link set " name   \
  "-end up; ip address add " address "/24 dev " name ";"
#define HOME VETH ("any", "192.168.7.2") "ip route add default via 192.168.7.1 metric 600;"
#define BRIDGE                                                                                               \
  "ip link add name docker0 type bridge; ip link add name port type veth peer name inner;"                   \
  "ip link set port master docker0 up; ip link set inner up; ip link set docker0 up;"                        \
  "ip address add 172.17.0.1/16 dev docker0; ip route add default dev docker0 metric 1;"
#define VPN(mode)                                                                                            \
  "ip tuntap add name vpn mode " mode "; ip link set vpn up; ip address add 10.8.0.2/24 dev vpn;"            \
  "ip route add default dev vpn metric 1; export VPN_MODE=" mode ";"
#define NONE "This computer is not on a home or office network, so nobody could join"

typedef struct
{
  const char *name;
  const char *set_up;
  const char *expected;
} Namespace;

static const Namespace namespaces[] = {
  { "veth", HOME, "192.168.7.2" },
  { "bridge", BRIDGE HOME, "192.168.7.2" },
  { "bridge-alone", BRIDGE, NONE },
  { "tun", VPN ("tun") HOME, "192.168.7.2" },
  { "tap", VPN ("tap") HOME, "192.168.7.2" },
  { "two-hops", HOME "ip route replace default metric 600 nexthop via 192.168.7.1 nexthop via 192.168.7.3;",
    "192.168.7.2" },
  { "public", VETH ("any", "203.0.113.2") "ip route add default via 203.0.113.1;", NONE },
  { "no-default-route", VETH ("any", "192.168.7.2"), NONE },
  { "none", "", NONE },
};

/* Runs within the namespace. A VPN's interface has no carrier until a program opens it. */
static int
print_address (void)
{
  const char *mode = g_getenv ("VPN_MODE");
  g_autoptr (GError) error = NULL;
  g_autofree char *address = NULL;

  if (mode != NULL)
    {
      struct ifreq request = { .ifr_name = "vpn" };

      request.ifr_flags = IFF_NO_PI | (g_str_equal (mode, "tap") ? IFF_TAP : IFF_TUN);
      g_assert_cmpint (ioctl (open ("/dev/net/tun", O_RDWR), TUNSETIFF, &request), ==, 0);
    }
  address = llk_network_address_find (NULL, &error);
  printf ("%s", address != NULL ? address : error->message);
  return 0;
}

static void
test_in_a_namespace (gconstpointer data)
{
  const Namespace *namespace = data;
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *script = g_strconcat ("set -e; PATH=$PATH:/usr/sbin:/sbin;", namespace->set_up,
                                         "echo ready; exec \"$0\" --print-address", NULL);
  const char *argv[] = { "unshare", "--map-root-user", "--net", "sh", "-c", script, program, NULL };
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  int status;

  if (!g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &errors, &status,
                     NULL)
      || !g_str_has_prefix (output, "ready\n"))
    {
      g_test_skip_printf ("This network cannot be made here: %s",
                          errors != NULL ? g_strdelimit (errors, "\n", ' ') : "no unshare");
      return;
    }
  g_assert_cmpstr (output + strlen ("ready\n"), ==, namespace->expected);
  g_assert_cmpint (status, ==, 0);
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_equal (argv[1], "--print-address"))
    return print_address ();

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/network-address/the-best-working-route-wins", test_the_best_working_route_wins);
  g_test_add_func ("/network-address/only-private-addresses", test_only_private_addresses);
  g_test_add_func ("/network-address/never-a-tunnel", test_never_a_tunnel);
  g_test_add_func ("/network-address/a-bridge-needs-a-physical-port", test_a_bridge_needs_a_physical_port);
  g_test_add_func ("/network-address/the-route-chooses-among-addresses",
                   test_the_route_chooses_among_addresses);
  g_test_add_func ("/network-address/a-wanted-address", test_a_wanted_address);
  for (guint i = 0; i < G_N_ELEMENTS (namespaces); i++)
    {
      g_autofree char *path = g_strconcat ("/network-address/namespace/", namespaces[i].name, NULL);

      g_test_add_data_func (path, &namespaces[i], test_in_a_namespace);
    }
  return g_test_run ();
}
