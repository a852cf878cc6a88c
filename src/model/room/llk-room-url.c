#include "model/room/llk-room-url.h"

#include "core/llk-deal-code.h"

#include <string.h>

/* An address does not start or end within a word, a path or another address. Every repeat is bounded, so a
 * search takes time in proportion to the text. */
static const char pattern[] = "(?: (?<![a-z0-9+]) (?<scheme> https? ) :// | (?<![a-z0-9._@/\\\\%+~-]) )"
                              "(?<host> [a-z0-9] [a-z0-9.-]{0,252}+ | \\[ [0-9a-f:.]{2,45}+ \\] )"
                              "(?: : (?<port> [0-9]{1,5}+ ) )?"
                              "(?<prefix> (?: / [a-z0-9_~-] [a-z0-9._~-]{0,63}+ ){0,8}? )"
                              "/r/ (?<code> [0-9a-tv-z]{8} )"
                              "(?! [a-z0-9] | [./_%@-] [a-z0-9] )";

static gboolean
is_ip_address (const char *host)
{
  g_autofree char *inner = NULL;

  if (host[0] != '[')
    return g_hostname_is_ip_address (host);
  inner = g_strndup (host + 1, strlen (host) - 2);
  return strchr (inner, ':') != NULL && g_hostname_is_ip_address (inner);
}

static gboolean
is_host_name (const char *host)
{
  const gboolean is_numeric = host[strspn (host, G_CSET_DIGITS ".")] == '\0';

  return host[0] != '[' && !is_numeric && strstr (host, "..") == NULL;
}

/* NULL if what has the shape of an address is not one. */
static char *
build_url (const GMatchInfo *match)
{
  g_autofree char *scheme = g_match_info_fetch_named (match, "scheme");
  g_autofree char *host = g_match_info_fetch_named (match, "host");
  g_autofree char *port = g_match_info_fetch_named (match, "port");
  g_autofree char *prefix = g_match_info_fetch_named (match, "prefix");
  g_autofree char *code = g_match_info_fetch_named (match, "code");
  g_autofree char *capitals = g_ascii_strup (code, -1);
  const gboolean has_port = port[0] != '\0';
  const gboolean may_be_path = scheme[0] == '\0' && !has_port;
  guint64 number = 0;
  GString *url;

  if (!is_ip_address (host) && (may_be_path || !is_host_name (host)))
    return NULL;
  if (has_port && !g_ascii_string_to_unsigned (port, 10, 1, G_MAXUINT16, &number, NULL))
    return NULL;

  /* As in a deal code, these letters are read as the digits that they resemble. */
  g_strdelimit (capitals, "O", '0');
  g_strdelimit (capitals, "IL", '1');

  url = g_string_new (scheme[0] != '\0' ? scheme : "http");
  g_string_append_printf (url, "://%s", host);
  g_string_ascii_down (url);
  if (has_port)
    g_string_append_printf (url, ":%u", (guint) number);
  g_string_append_printf (url, "%s/r/%s", prefix, capitals);
  return g_string_free (url, FALSE);
}

char *
llk_room_url_find (const char *text)
{
  g_autoptr (GRegex) regex = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  char *url = NULL;

  if (strnlen (text, LLK_CODE_TEXT_LIMIT + 1) > LLK_CODE_TEXT_LIMIT)
    return NULL;

  regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_EXTENDED | G_REGEX_RAW, 0, NULL);
  g_regex_match (regex, text, 0, &match);
  while (url == NULL && g_match_info_matches (match))
    {
      url = build_url (match);
      g_match_info_next (match, NULL);
    }
  return url;
}

char *
llk_room_url_get_host (const char *url)
{
  const char *host = strstr (url, "://");

  g_return_val_if_fail (host != NULL, NULL);

  host += strlen ("://");
  return g_strndup (host, strcspn (host, "/"));
}
