/* What the server remembers of an address. tests/server has the rates themselves. */

#include "server/llk-rate-limit.h"

static void
test_prune (void)
{
  g_autoptr (LlkAddressLimit) limit = llk_address_limit_new ((LlkRate){ .burst = 2, .per_second = 1 }, 100);
  g_autoptr (GInetAddress) quiet = g_inet_address_new_from_string ("127.0.0.2");
  g_autoptr (GInetAddress) busy = g_inet_address_new_from_string ("127.0.0.3");

  g_assert_true (llk_address_limit_take (limit, quiet, 0));
  g_assert_true (llk_address_limit_take (limit, busy, 999));
  g_assert_true (llk_address_limit_take (limit, busy, 999));
  g_assert_cmpuint (llk_address_limit_prune (limit, 999), ==, 0);
  g_assert_cmpuint (llk_address_limit_prune (limit, 1000), ==, 1);
  g_assert_false (llk_address_limit_take (limit, busy, 1000));
  g_assert_cmpuint (llk_address_limit_prune (limit, 2999), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rate-limit/prune", test_prune);
  return g_test_run ();
}
