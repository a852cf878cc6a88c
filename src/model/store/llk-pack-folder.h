#pragma once

#include "core/packs/llk-pack.h"

/* The player's packs, a file each, by name. These block, and any thread may call them. */

#define LLK_PACK_FOLDER "packs"
#define LLK_MAX_PACKS 200

/* The names, in natural order. */
GStrv llk_pack_folder_list (void);

gboolean llk_pack_folder_has (const char *name);
/* A text that changes whenever the pack does, or NULL if there is no such pack. */
char *llk_pack_folder_get_stamp (const char *name);

GBytes *llk_pack_folder_load (const char *name, GError **error);

/* Of LlkPackLevel. */
GPtrArray *llk_pack_folder_read (const LlkRules *rules, const char *name, GError **error);

/* Keeps a copy of the pack in @bytes, and returns its name. It takes the place of a pack called @name only if
 * it has all of that one's boards; otherwise its name gets a number. */
char *llk_pack_folder_add (const LlkRules *rules, const char *name, GBytes *bytes, GError **error);

/* Whether the pack has the board of the level in @text. */
gboolean llk_pack_folder_has_board (const LlkRules *rules, const char *name, const char *text);

/* A level as it was taken from a pack, or put there. */
typedef struct
{
  const char *text; /* or NULL for none */
  int number;
} LlkPackOrigin;

/* Puts the @text of a level in place of @origin. Failing that, it goes at the end, unless a level has its
 * title or its board. It then replaces that one if @replaces, and is a G_IO_ERROR_EXISTS if not. The pack is
 * made if need be. Returns the level's number, or 0. */
int llk_pack_folder_put_level (const LlkRules *rules, const char *name, const char *text,
                               LlkPackOrigin origin, gboolean replaces, GError **error);

gboolean llk_pack_folder_remove (const char *name, GError **error);

/* Removes the level @number if its board still has @checksum, and the pack with its only level. */
gboolean llk_pack_folder_remove_level (const LlkRules *rules, const char *name, int number,
                                       const char *checksum, GError **error);
