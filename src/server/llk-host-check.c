#include "server/llk-host-check.h"

static gboolean
is_port_or_nothing (const char *text)
{
  return text[0] == '\0' || (text[0] == ':' && text[1 + strspn (text + 1, "0123456789")] == '\0');
}

/* The host without its port and brackets; or NULL if @header is malformed. */
static char *
parse_host (const char *header)
{
  const gboolean has_brackets = header[0] == '[';
  const char *start = header + has_brackets;
  const char *end = start + strcspn (start, has_brackets ? "]" : ":");

  if (has_brackets && *end != ']')
    return NULL;
  if (!is_port_or_nothing (end + has_brackets))
    return NULL;
  return g_strndup (start, end - start);
}

gboolean
llk_host_is_allowed (const char *header, GInetAddress *local_address, const char *const *names)
{
  g_autofree char *host = header != NULL ? parse_host (header) : NULL;
  g_autoptr (GInetAddress) address = NULL;

  if (host == NULL)
    return FALSE;
  if (g_ascii_strcasecmp (host, "localhost") == 0)
    return TRUE;
  for (gsize i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (host, names[i]) == 0)
      return TRUE;
  address = g_inet_address_new_from_string (host);
  return address != NULL && g_inet_address_equal (address, local_address);
}
