#pragma once

#include "core/packs/llk-pack.h"

#include <gio/gio.h>

/* Reads one of the player's packs in the background, and proves its levels as they are asked about.
 *
 * Signals:
 *   "changed"  it has been read, or another level is decided */
#define LLK_TYPE_PACK_LOADER (llk_pack_loader_get_type ())
G_DECLARE_FINAL_TYPE (LlkPackLoader, llk_pack_loader, LLK, PACK_LOADER, GObject)

/* A look for a level to play should stop after this many whose search gave up. */
#define LLK_PACK_MAX_UNKNOWN 2

LlkPackLoader *llk_pack_loader_new (const LlkRules *rules, const char *name);

const char *llk_pack_loader_get_name (LlkPackLoader *self);

/* Whether it is of the pack called @name, as that is now. */
gboolean llk_pack_loader_is_current (LlkPackLoader *self, const char *name);

/* Why it cannot be read, or NULL. */
const char *llk_pack_loader_get_problem (LlkPackLoader *self);

/* 0 until it has been read. */
int llk_pack_loader_count_levels (LlkPackLoader *self);

/* As llk_pack_find_level(), once it has been read. */
int llk_pack_loader_find_level (LlkPackLoader *self, const char *checksum, int number);

/* These take the @number of a level, from 1. The proof is NULL until it is known. Asking starts the work,
 * unless some is being done: first a short try at each of its ten levels, and later the whole search for it
 * alone. */
const LlkPackLevel *llk_pack_loader_get_level (LlkPackLoader *self, int number);
const LlkPackProof *llk_pack_loader_ask_proof (LlkPackLoader *self, int number);
