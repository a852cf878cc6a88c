#include "model/room/llk-room-url.h"

#define URL "http://192.168.1.20:7746/r/7K3M9QXZ"

static void
assert_finds (const char *text, const char *expected)
{
  g_autofree char *url = llk_room_url_find (text);

  g_test_message ("%.80s", g_utf8_validate (text, -1, NULL) ? text : "Not UTF-8");
  g_assert_cmpstr (url, ==, expected);
}

static void
test_surroundings_are_ignored (void)
{
  static const char *const texts[] = {
    URL,
    " \t" URL "\r\n",
    URL "/",
    URL ".",
    URL "?from=chat",
    "Join me (" URL "), now!",
    "<" URL ">",
    "Address:" URL,
    "快来玩：" URL "。",
    "来" URL "一起玩",
    "\xff" URL "\xfe",
    "See https://example.com/news and games/r/ABCDEFGH, then " URL,
    "192.168.1.20:7746/r/7k3m9qxz",
    "地址192.168.1.20:7746/r/7K3M9QXZ，",
    "HTTP://192.168.1.20:7746/R/7K3M9QXZ",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_finds (texts[i], URL);
}

static void
test_other_forms (void)
{
  assert_finds ("https://Club.example/play/r/r/abcdefgh", "https://club.example/play/r/r/ABCDEFGH");
  assert_finds ("localhost:80/r/ABCDEFGH", "http://localhost:80/r/ABCDEFGH");
  assert_finds ("10.0.0.1/r/ABCDEFGH", "http://10.0.0.1/r/ABCDEFGH");
  assert_finds ("[::1]:7746/r/ABCDEFGH", "http://[::1]:7746/r/ABCDEFGH");
  assert_finds ("10.0.0.1:1/r/OoIiLl23", "http://10.0.0.1:1/r/00111123");
}

static void
test_what_is_no_address (void)
{
  static const char *const texts[] = {
    "",
    "LLK1-7K3M9QXZ7K3M9QXZ",
    "games/r/ABCDEFGH",
    "club.example/r/ABCDEFGH",
    "/home/me/10.0.0.1/r/ABCDEFGH",
    "./host:80/r/ABCDEFGH",
    "file:///r/ABCDEFGH",
    "ftp://10.0.0.1:21/r/ABCDEFGH",
    "xhttp://10.0.0.1/r/ABCDEFGH",
    "http://me@10.0.0.1:80/r/ABCDEFGH",
    "http://me:secret@10.0.0.1:80/r/ABCDEFGH",
    "http://10.0.0.1:0/r/ABCDEFGH",
    "http://10.0.0.1:65536/r/ABCDEFGH",
    "http://10.0.0.256/r/ABCDEFGH",
    "http://[1.2.3.4]/r/ABCDEFGH",
    "http://10.0.0.1/../r/ABCDEFGH",
    "http://10.0.0.1/r/ABCDEFG",
    "http://10.0.0.1/r/ABCDEFGHJ",
    "http://10.0.0.1/r/ABCDEFGU",
    "http://10.0.0.1/r/ABCDEFGH/events",
    "http://10.0.0.1/r/ABCDEFGH.llk",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_finds (texts[i], NULL);
}

static void
test_long_text (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  while (text->len < 200000)
    g_string_append (text, "a:1/a/a/a/a/a/a/a/a/a/r/a aaaaaaaaaaaaaaaa.");
  assert_finds (g_string_append (text, " " URL)->str, URL);
}

static void
test_host (void)
{
  g_autofree char *host = llk_room_url_get_host (URL);

  g_assert_cmpstr (host, ==, "192.168.1.20:7746");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/room-url/surroundings-are-ignored", test_surroundings_are_ignored);
  g_test_add_func ("/room-url/other-forms", test_other_forms);
  g_test_add_func ("/room-url/what-is-no-address", test_what_is_no_address);
  g_test_add_func ("/room-url/long-text", test_long_text);
  g_test_add_func ("/room-url/host", test_host);
  return g_test_run ();
}
