#include "server/llk-room-table.h"

#include "server/llk-secret.h"

#define IDLE_ROOM_MS ((gint64) 10 * 60 * 1000)

struct _LlkRoomTable
{
  GHashTable *rooms; /* a code in capitals to its LlkServedRoom */
  const LlkServedRoom *permanent;
  char shard;
  gboolean is_closed;
};

LlkRoomTable *
llk_room_table_new (char shard)
{
  LlkRoomTable *table = g_new0 (LlkRoomTable, 1);

  table->rooms =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) llk_served_room_free);
  table->shard = shard;
  return table;
}

void
llk_room_table_free (LlkRoomTable *table)
{
  g_hash_table_unref (table->rooms);
  g_free (table);
}

const char *
llk_room_table_add (LlkRoomTable *table, const LlkRoomSettings *settings, gint64 now_ms)
{
  char *code;

  if (table->is_closed)
    return NULL;
  code = g_malloc (LLK_ROOM_CODE_LENGTH + 1);
  do
    llk_secret_make_code (table->shard, code);
  while (g_hash_table_contains (table->rooms, code));
  g_hash_table_insert (table->rooms, code, llk_served_room_new (settings, now_ms));
  return code;
}

const char *
llk_room_table_add_permanent (LlkRoomTable *table, gint64 now_ms)
{
  const LlkRoomSettings settings = llk_room_settings_default ();
  const char *code = llk_room_table_add (table, &settings, now_ms);

  table->permanent = llk_room_table_find (table, code);
  return code;
}

LlkServedRoom *
llk_room_table_find (const LlkRoomTable *table, const char *code)
{
  g_autofree char *capitals = g_ascii_strup (code, -1);

  return g_hash_table_lookup (table->rooms, capitals);
}

void
llk_room_table_tick (LlkRoomTable *table, gint64 now_ms)
{
  GHashTableIter iter;
  gpointer room;

  g_hash_table_iter_init (&iter, table->rooms);
  while (g_hash_table_iter_next (&iter, NULL, &room))
    {
      llk_served_room_tick (room, now_ms);
      if (room != table->permanent && now_ms - llk_served_room_get_last_use_ms (room) >= IDLE_ROOM_MS)
        g_hash_table_iter_remove (&iter);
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
