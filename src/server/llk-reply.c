#include "server/llk-reply.h"

#include "server/llk-page.h"

#include <glib/gi18n.h>

/* Takes @object. The header @name may be NULL. */
static void
reply (LlkRequest *request, guint status, JsonObject *object, const char *name, const char *value)
{
  const char *const headers[] = { "Content-Type", "application/json", name, value, NULL };
  g_autofree char *body = llk_json_print (object);

  llk_request_reply (request, status, headers, body);
}

static JsonObject *
new_error (const char *sentence)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "error", sentence);
  return object;
}

void
llk_reply_json (LlkRequest *request, guint status, JsonObject *object)
{
  reply (request, status, object, NULL, NULL);
}

void
llk_reply_error (LlkRequest *request, guint status, const char *sentence)
{
  static const char *const text_headers[] = { "Content-Type", "text/plain; charset=utf-8", NULL };

  if (status == LLK_HTTP_UNAUTHORIZED)
    reply (request, status, new_error (sentence), "WWW-Authenticate", "Bearer");
  else if (llk_page_is_wanted (request))
    llk_request_reply (request, status, text_headers, sentence);
  else
    reply (request, status, new_error (sentence), NULL, NULL);
}

void
llk_reply_wrong_method (LlkRequest *request, const char *method)
{
  reply (request, LLK_HTTP_WRONG_METHOD, new_error (N_ ("This address takes another HTTP method")), "Allow",
         method);
}
