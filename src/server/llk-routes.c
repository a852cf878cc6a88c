#include "server/llk-routes.h"

#include "room/llk-room-json.h"
#include "server/llk-host-check.h"
#include "server/llk-page.h"
#include "server/llk-rate-limit.h"
#include "server/llk-reply.h"
#include "server/llk-secret.h"
#include "server/llk-server-time.h"

#include <glib/gi18n.h>

#define ROOM_PREFIX "/r/"
#define FILE_PREFIX "/web/"
#define TOKEN_PREFIX "Bearer "
#define JSON_TYPE "application/json"
#define MAX_ADDRESSES 65536

struct _LlkRoutes
{
  LlkRoomTable *table;
  const LlkLimits *limits;
  GStrv host_names;
  gboolean can_make_rooms;
  LlkAddressLimit *new_rooms;
  LlkAddressLimit *wrong_codes;
};

/* A request to a room that exists. */
typedef struct
{
  LlkRequest *request;
  const LlkLimits *limits;
  LlkServedRoom *room;
  LlkGuest *guest; /* NULL without a valid token */
  gint64 now_ms;
} RoomCall;

typedef struct
{
  const char *path; /* after the code */
  const char *method;
  gboolean needs_token;
  void (*handle) (const RoomCall *call);
} RoomRoute;

LlkRoutes *
llk_routes_new (LlkRoomTable *table, const LlkLimits *limits, const char *const *host_names,
                gboolean can_make_rooms)
{
  LlkRoutes *routes = g_new0 (LlkRoutes, 1);

  routes->table = table;
  routes->limits = limits;
  routes->host_names = g_strdupv ((GStrv) host_names);
  routes->can_make_rooms = can_make_rooms;
  routes->new_rooms = llk_address_limit_new (limits->new_rooms, MAX_ADDRESSES);
  routes->wrong_codes = llk_address_limit_new (limits->wrong_codes, MAX_ADDRESSES);
  return routes;
}

void
llk_routes_free (LlkRoutes *routes)
{
  g_strfreev (routes->host_names);
  llk_address_limit_free (routes->new_rooms);
  llk_address_limit_free (routes->wrong_codes);
  g_free (routes);
}

void
llk_routes_prune (LlkRoutes *routes, gint64 now_ms)
{
  llk_address_limit_prune (routes->new_rooms, now_ms);
  llk_address_limit_prune (routes->wrong_codes, now_ms);
}

/* A browser lets a page from another site send this type only after a preflight, which is never granted.
 * A comma starts another type, and a browser goes by the last. */
static gboolean
check_json_type (const LlkRequest *request, GError **error)
{
  const char *header = llk_request_get_header (request, "Content-Type");
  g_autofree char *type = header != NULL ? g_strndup (header, strcspn (header, ";")) : NULL;

  if (type != NULL && strchr (header, ',') == NULL && g_ascii_strcasecmp (g_strstrip (type), JSON_TYPE) == 0)
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "The Content-Type must be " JSON_TYPE);
  return FALSE;
}

static JsonObject *
parse_body (const LlkRequest *request, GError **error)
{
  const GString *body = llk_request_get_body (request);

  if (!check_json_type (request, error))
    return NULL;
  return llk_json_parse (body->str, body->len, error);
}

static gboolean
has_method (const LlkRequest *request, const char *method)
{
  return g_str_equal (llk_request_get_method (request), method);
}

static void
send_page (const RoomCall *call)
{
  llk_page_send (call->request, LLK_HTTP_OK);
}

static JsonObject *
describe_guest (const LlkGuest *guest)
{
  JsonObject *object = json_object_new ();
  const int seat = llk_guest_get_seat (guest);

  if (seat != 0)
    json_object_set_int_member (object, "seat", seat);
  else
    json_object_set_null_member (object, "seat");
  json_object_set_string_member (object, "token", llk_guest_get_token (guest));
  return object;
}

typedef struct
{
  const char *name;
  const char *key; /* or NULL */
  gboolean is_watcher;
} Arrival;

static void
read_arrival (LlkJsonReader reader, Arrival *arrival)
{
  llk_json_read_boolean (reader, "watch", &arrival->is_watcher);
  llk_json_read_string (reader, "name", &arrival->name);
  if (llk_json_read_string (reader, "key", &arrival->key) && strlen (arrival->key) != LLK_TOKEN_LENGTH)
    llk_json_refuse (reader, "key");
  if (!arrival->is_watcher)
    llk_json_require (reader, "name");
}

/* Sets @guest unless it refuses. */
static LlkRoomAnswer
let_in (const RoomCall *call, const Arrival *arrival, LlkGuest **guest)
{
  LlkRoomAnswer answer = { LLK_HTTP_OK };

  *guest = llk_served_room_find_key (call->room, arrival->key, arrival->is_watcher);
  if (*guest != NULL)
    return answer;
  if (arrival->is_watcher)
    answer = llk_served_room_add_watcher (call->room, call->limits->max_watchers, call->now_ms, guest);
  else
    answer = llk_served_room_add_seat (call->room, arrival->name, guest);
  if (*guest != NULL && arrival->key != NULL)
    llk_guest_set_key (*guest, arrival->key);
  return answer;
}

static void
join (const RoomCall *call)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) body = parse_body (call->request, &error);
  Arrival arrival = { NULL };
  LlkGuest *guest = NULL;
  LlkRoomAnswer answer;

  if (body != NULL)
    read_arrival ((LlkJsonReader){ body, &error }, &arrival);
  if (error != NULL)
    answer = (LlkRoomAnswer){ LLK_HTTP_BAD_REQUEST, error->message };
  else
    answer = let_in (call, &arrival, &guest);

  if (guest == NULL)
    llk_reply_error (call->request, answer.status, answer.refusal);
  else
    llk_reply_json (call->request, LLK_HTTP_CREATED, describe_guest (guest));
}

static void
send_events (const RoomCall *call)
{
  llk_guest_open_stream (call->guest, call->request);
}

static void
act (const RoomCall *call)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) body = NULL;
  LlkRoomAction action = { 0 };

  if (!llk_guest_count_action (call->guest, call->limits->actions, call->now_ms))
    {
      llk_reply_error (call->request, LLK_HTTP_TOO_MANY, N_ ("Too many actions were sent in a short time"));
      return;
    }
  body = parse_body (call->request, &error);
  if (body != NULL && llk_room_json_read_action (body, &action, &error))
    llk_guest_act (call->guest, &action, call->request);
  else
    llk_reply_error (call->request, LLK_HTTP_BAD_REQUEST, error->message);
}

static const RoomRoute room_routes[] = {
  { "", "GET", FALSE, send_page },
  { "/seats", "POST", FALSE, join },
  { "/events", "GET", TRUE, send_events },
  { "/actions", "POST", TRUE, act },
};

static const RoomRoute *
find_room_route (const char *path)
{
  for (gsize i = 0; i < G_N_ELEMENTS (room_routes); i++)
    if (g_str_equal (path, room_routes[i].path))
      return &room_routes[i];
  return NULL;
}

static const char *
get_token (const LlkRequest *request)
{
  const char *header = llk_request_get_header (request, "Authorization");

  if (header == NULL || g_ascii_strncasecmp (header, TOKEN_PREFIX, strlen (TOKEN_PREFIX)) != 0)
    return NULL;
  header += strlen (TOKEN_PREFIX);
  return header + strspn (header, " ");
}

/* A browser gets the page, which asks again and shows the refusal in its own language. */
static void
refuse_room (LlkRequest *request, guint status, const char *sentence)
{
  if (has_method (request, "GET") && llk_page_is_wanted (request))
    llk_page_send (request, status);
  else
    llk_reply_error (request, status, sentence);
}

/* Finds the room and the guest, or else refuses the request. An address that has tried too many wrong codes
 * gets the same refusal for a right one, or it could go on guessing. A valid token is always let in. */
static gboolean
admit (const LlkRoutes *routes, const char *code, RoomCall *call)
{
  GInetAddress *address = llk_request_get_client_address (call->request);

  call->room = llk_room_table_find (routes->table, code);
  if (call->room != NULL)
    call->guest = llk_served_room_find_guest (call->room, get_token (call->request));
  if (call->guest == NULL && llk_address_limit_is_reached (routes->wrong_codes, address, call->now_ms))
    {
      refuse_room (call->request, LLK_HTTP_TOO_MANY, N_ ("Too many wrong room codes came from your address"));
      return FALSE;
    }
  if (call->room == NULL)
    {
      llk_address_limit_take (routes->wrong_codes, address, call->now_ms);
      refuse_room (call->request, LLK_HTTP_NOT_FOUND, N_ ("There is no such room"));
      return FALSE;
    }
  llk_served_room_touch (call->room, call->now_ms);
  return TRUE;
}

static void
refuse_path (LlkRequest *request)
{
  llk_reply_error (request, LLK_HTTP_NOT_FOUND, N_ ("There is nothing at this address"));
}

static void
send_file (LlkRequest *request, const char *name)
{
  if (!llk_page_has_file (name))
    refuse_path (request);
  else if (!has_method (request, "GET"))
    llk_reply_wrong_method (request, "GET");
  else
    llk_page_send_file (request, name);
}

/* The page finds its files and its room from its own address, which must not end with a slash. */
static void
redirect_to_page (LlkRequest *request, const char *code)
{
  g_autofree char *escaped = g_uri_escape_string (code, NULL, FALSE);
  g_autofree char *location = g_strconcat ("../", escaped, NULL);

  llk_request_reply (request, LLK_HTTP_FOUND, (const char *const[]){ "Location", location, NULL }, "");
}

/* @path starts with the room's code. */
static void
call_room (const LlkRoutes *routes, LlkRequest *request, const char *path)
{
  g_autofree char *code = g_strndup (path, strcspn (path, "/"));
  const RoomRoute *route = find_room_route (path + strlen (code));
  RoomCall call = { .request = request, .limits = routes->limits, .now_ms = llk_server_get_time_ms () };

  if (strlen (code) == LLK_ROOM_CODE_LENGTH && g_str_equal (path + strlen (code), "/")
      && has_method (request, "GET"))
    {
      redirect_to_page (request, code);
      return;
    }
  if (route == NULL)
    {
      refuse_path (request);
      return;
    }
  if (!admit (routes, code, &call))
    return;
  if (!has_method (request, route->method))
    llk_reply_wrong_method (request, route->method);
  else if (route->needs_token && call.guest == NULL)
    llk_reply_error (request, LLK_HTTP_UNAUTHORIZED,
                     N_ ("The token is missing, or is not one of this room’s"));
  else
    route->handle (&call);
}

static gboolean
read_settings (const LlkRequest *request, LlkRoomSettings *settings, GError **error)
{
  g_autoptr (JsonObject) body = NULL;

  *settings = llk_room_settings_default ();
  if (llk_request_get_body (request)->len == 0)
    return check_json_type (request, error);
  body = parse_body (request, error);
  if (body != NULL)
    llk_room_json_read_settings (body, settings, error);
  /* Nobody could enter a room that was locked from the start. */
  settings->is_locked = FALSE;
  return *error == NULL;
}

static void
send_new_room (LlkRequest *request, const char *code)
{
  JsonObject *object;

  if (code == NULL)
    {
      llk_reply_error (request, LLK_HTTP_UNAVAILABLE, N_ ("The server is stopping"));
      return;
    }
  object = json_object_new ();
  json_object_set_string_member (object, "room", code);
  llk_reply_json (request, LLK_HTTP_CREATED, object);
}

/* A request that a page from another site could have sent costs nothing, or such a page could use up its
 * visitor's rooms. */
static gboolean
count_new_room (const LlkRoutes *routes, const LlkRequest *request, gint64 now_ms)
{
  GInetAddress *address = llk_request_get_client_address (request);

  if (!check_json_type (request, NULL))
    return !llk_address_limit_is_reached (routes->new_rooms, address, now_ms);
  return llk_address_limit_take (routes->new_rooms, address, now_ms);
}

static void
make_room (const LlkRoutes *routes, LlkRequest *request)
{
  const gint64 now_ms = llk_server_get_time_ms ();
  GInetAddress *maker = llk_request_get_client_address (request);
  g_autoptr (GError) error = NULL;
  LlkRoomSettings settings;

  if (!has_method (request, "POST"))
    llk_reply_wrong_method (request, "POST");
  else if (!count_new_room (routes, request, now_ms)
           || llk_room_table_is_full_for (routes->table, maker, llk_request_get_local_address (request)))
    llk_reply_error (request, LLK_HTTP_TOO_MANY, N_ ("Too many new rooms were asked for from your address"));
  else if (!read_settings (request, &settings, &error))
    llk_reply_error (request, LLK_HTTP_BAD_REQUEST, error->message);
  else if (!routes->can_make_rooms)
    llk_reply_error (request, LLK_HTTP_FORBIDDEN, N_ ("This server has one room, and makes no others"));
  else if (llk_room_table_is_full (routes->table))
    llk_reply_error (request, LLK_HTTP_UNAVAILABLE, N_ ("The server has too many rooms. Try again later"));
  else
    send_new_room (request, llk_room_table_add (routes->table, &settings, maker, now_ms));
}

static gboolean
is_action_of_guest (const LlkRoutes *routes, const LlkRequest *request)
{
  const char *path = llk_request_get_path (request);
  g_autofree char *code = NULL;
  LlkServedRoom *room;

  if (!g_str_has_prefix (path, ROOM_PREFIX) || !g_str_has_suffix (path, "/actions"))
    return FALSE;
  path += strlen (ROOM_PREFIX);
  code = g_strndup (path, strcspn (path, "/"));
  room = llk_room_table_find (routes->table, code);
  return room != NULL && llk_served_room_find_guest (room, get_token (request)) != NULL;
}

/* A connection over a limit is still good for one action, so that rounds go on while the server is full. */
static gboolean
refuse_excess (const LlkRoutes *routes, LlkRequest *request)
{
  const LlkExcess excess = llk_request_get_excess (request);

  if (excess == LLK_EXCESS_NONE || is_action_of_guest (routes, request))
    return FALSE;
  if (excess == LLK_EXCESS_OF_ADDRESS)
    llk_reply_error (request, LLK_HTTP_TOO_MANY, N_ ("Too many connections come from your address"));
  else
    llk_reply_error (request, LLK_HTTP_UNAVAILABLE,
                     N_ ("The server has too many connections. Try again later"));
  return TRUE;
}

/* A browser says so of all that another site's page loads, such as an image. Only a link that the visitor
 * follows may pass, or such a page could use up its visitor's wrong codes. */
static gboolean
is_loaded_by_another_site (const LlkRequest *request)
{
  const char *site = llk_request_get_header (request, "Sec-Fetch-Site");

  return site != NULL && g_str_has_suffix (site, "-site")
         && g_strcmp0 (llk_request_get_header (request, "Sec-Fetch-Dest"), "document") != 0;
}

void
llk_routes_handle (LlkRequest *request, gpointer data)
{
  const LlkRoutes *routes = data;
  const char *path = llk_request_get_path (request);

  if (refuse_excess (routes, request))
    return;
  if (llk_request_get_header_size (request) > (gsize) routes->limits->max_header_size)
    llk_reply_error (request, LLK_HTTP_HEADERS_TOO_LARGE, "The headers are too large");
  else if (llk_request_get_client_address (request) == NULL)
    llk_reply_error (request, LLK_HTTP_BAD_REQUEST,
                     "The proxy’s X-Forwarded-For does not end with an address");
  else if (!llk_host_is_allowed (llk_request_get_header (request, "Host"),
                                 llk_request_get_local_address (request),
                                 (const char *const *) routes->host_names))
    llk_reply_error (request, LLK_HTTP_FORBIDDEN, N_ ("The Host header does not name this server"));
  else if (is_loaded_by_another_site (request))
    llk_reply_error (request, LLK_HTTP_FORBIDDEN, "The request comes from another site’s page");
  else if (llk_request_get_body (request) == NULL)
    llk_reply_error (request, LLK_HTTP_TOO_LARGE, N_ ("The body is larger than 8 KiB"));
  else if (g_str_equal (path, "/rooms"))
    make_room (routes, request);
  else if (g_str_has_prefix (path, ROOM_PREFIX))
    call_room (routes, request, path + strlen (ROOM_PREFIX));
  else if (g_str_has_prefix (path, FILE_PREFIX))
    send_file (request, path + strlen (FILE_PREFIX));
  else
    refuse_path (request);
}
