#include "server/llk-room-table.h"

#include "server/llk-secret.h"

struct _LlkRoomTable
{
  GHashTable *rooms;  /* a code in capitals to its LlkServedRoom */
  GHashTable *makers; /* an LlkServedRoom to the GInetAddress that made it */
  LlkAddressCount *per_address;
  const LlkLimits *limits;
  const LlkServedRoom *permanent;
  char shard;
  gboolean is_closed;
};

LlkRoomTable *
llk_room_table_new (char shard, const LlkLimits *limits)
{
  LlkRoomTable *table = g_new0 (LlkRoomTable, 1);

  table->rooms =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) llk_served_room_free);
  table->makers = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  table->per_address = llk_address_count_new (limits->rooms_per_address);
  table->limits = limits;
  table->shard = shard;
  return table;
}

void
llk_room_table_free (LlkRoomTable *table)
{
  g_hash_table_unref (table->rooms);
  g_hash_table_unref (table->makers);
  llk_address_count_free (table->per_address);
  g_free (table);
}

gboolean
llk_room_table_is_full_for (const LlkRoomTable *table, GInetAddress *maker, GInetAddress *own_address)
{
  return llk_address_count_is_full (table->per_address, maker, own_address);
}

gboolean
llk_room_table_is_full (const LlkRoomTable *table)
{
  return g_hash_table_size (table->rooms) >= (guint) table->limits->max_rooms;
}

const char *
llk_room_table_add (LlkRoomTable *table, const LlkRoomSettings *settings, GInetAddress *maker, gint64 now_ms)
{
  LlkServedRoom *room;
  char *code;

  if (table->is_closed)
    return NULL;
  code = g_malloc (LLK_ROOM_CODE_LENGTH + 1);
  do
    llk_secret_make_code (table->shard, code);
  while (g_hash_table_contains (table->rooms, code));
  room = llk_served_room_new (settings, now_ms);
  g_hash_table_insert (table->rooms, code, room);
  if (maker != NULL)
    {
      g_hash_table_insert (table->makers, room, g_object_ref (maker));
      llk_address_count_add (table->per_address, maker);
    }
  return code;
}

const char *
llk_room_table_add_permanent (LlkRoomTable *table, gint64 now_ms)
{
  const LlkRoomSettings settings = llk_room_settings_default ();
  const char *code = llk_room_table_add (table, &settings, NULL, now_ms);

  table->permanent = llk_room_table_find (table, code);
  return code;
}

LlkServedRoom *
llk_room_table_find (const LlkRoomTable *table, const char *code)
{
  g_autofree char *capitals = g_ascii_strup (code, -1);

  return g_hash_table_lookup (table->rooms, capitals);
}

static void
forget_maker (LlkRoomTable *table, const LlkServedRoom *room)
{
  GInetAddress *maker = g_hash_table_lookup (table->makers, room);

  if (maker != NULL)
    llk_address_count_remove (table->per_address, maker);
  g_hash_table_remove (table->makers, room);
}

void
llk_room_table_tick (LlkRoomTable *table, gint64 now_ms)
{
  const gint64 timeout_ms = (gint64) table->limits->room_timeout * 1000;
  GHashTableIter iter;
  gpointer room;

  g_hash_table_iter_init (&iter, table->rooms);
  while (g_hash_table_iter_next (&iter, NULL, &room))
    {
      llk_served_room_tick (room, now_ms);
      if (room != table->permanent && now_ms - llk_served_room_get_last_use_ms (room) >= timeout_ms)
        {
          forget_maker (table, room);
          g_hash_table_iter_remove (&iter);
        }
    }
}

void
llk_room_table_close (LlkRoomTable *table)
{
  GHashTableIter iter;
  gpointer room;

  table->is_closed = TRUE;
  g_hash_table_iter_init (&iter, table->rooms);
  while (g_hash_table_iter_next (&iter, NULL, &room))
    llk_served_room_close (room);
}
