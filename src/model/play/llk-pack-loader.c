#include "model/play/llk-pack-loader.h"

#include "core/llk-signal.h"
#include "model/play/llk-task.h"
#include "model/store/llk-pack-folder.h"

struct _LlkPackLoader
{
  GObject parent_instance;

  const LlkRules *rules;
  char *name;
  char *stamp; /* of the file, before it was read */
  GPtrArray *levels;
  GHashTable *proofs; /* by number; NULL for a level that the short try has left undecided */
  GError *error;
  LlkTask *task;
  gboolean is_task_short;
};

G_DEFINE_FINAL_TYPE (LlkPackLoader, llk_pack_loader, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  const LlkRules *rules;
  char *name;
  GPtrArray *levels;
  GError *error;
} Reading;

typedef struct
{
  const LlkRules *rules;
  GPtrArray *levels;
  int first;
  int n_levels;
  gboolean is_short;
  LlkPackProof proofs[LLK_CHAPTER_MAX_LEVELS];
} Proving;

static void
read_in_thread (gpointer data, LlkBudget *budget)
{
  Reading *reading = data;

  reading->levels = llk_pack_folder_read (reading->rules, reading->name, &reading->error);
}

static void
reading_done (gpointer data, gpointer owner)
{
  LlkPackLoader *self = owner;
  Reading *reading = data;

  self->levels = g_steal_pointer (&reading->levels);
  self->error = g_steal_pointer (&reading->error);
  g_signal_emit (self, changed_signal, 0);
}

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_free (reading->name);
  g_clear_pointer (&reading->levels, g_ptr_array_unref);
  g_clear_error (&reading->error);
  g_free (reading);
}

static void
proof_free (gpointer proof)
{
  if (proof != NULL)
    llk_pack_proof_clear (proof);
  g_free (proof);
}

static void
prove_in_thread (gpointer data, LlkBudget *budget)
{
  Proving *proving = data;
  const LlkBudget share = { proving->is_short ? LLK_PACK_SHORT_NODES : G_MAXINT64,
                            .cancelled = budget->cancelled };

  for (int i = 0; i < proving->n_levels; i++)
    proving->proofs[i] = proving->rules->packs->prove (
        ((const LlkPackLevel *) proving->levels->pdata[proving->first - 1 + i])->deal, &share);
}

static void
proving_done (gpointer data, gpointer owner)
{
  LlkPackLoader *self = owner;
  Proving *proving = data;

  for (int i = 0; i < proving->n_levels; i++)
    {
      const gboolean is_final = !proving->is_short || proving->proofs[i].verdict != LLK_VERDICT_UNKNOWN;

      g_hash_table_insert (self->proofs, GINT_TO_POINTER (proving->first + i),
                           is_final ? g_memdup2 (&proving->proofs[i], sizeof (LlkPackProof)) : NULL);
      proving->proofs[i].deal = NULL;
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
proving_free (gpointer data)
{
  Proving *proving = data;

  for (int i = 0; i < proving->n_levels; i++)
    llk_pack_proof_clear (&proving->proofs[i]);
  g_ptr_array_unref (proving->levels);
  g_free (proving);
}

const LlkPackProof *
llk_pack_loader_ask_proof (LlkPackLoader *self, int number)
{
  static const LlkTaskFuncs funcs = { prove_in_thread, proving_done, proving_free };
  const LlkPackProof *proof = g_hash_table_lookup (self->proofs, GINT_TO_POINTER (number));
  const gboolean is_short = !g_hash_table_contains (self->proofs, GINT_TO_POINTER (number));
  const int first = is_short ? number - (number - 1) % LLK_CHAPTER_MAX_LEVELS : number;
  const int n_levels = is_short ? MIN (LLK_CHAPTER_MAX_LEVELS, (int) self->levels->len - first + 1) : 1;

  /* A long search gives way to a page that has not been tried. */
  if (proof == NULL && (self->task == NULL || (is_short && !self->is_task_short)))
    {
      const Proving proving = { self->rules, g_ptr_array_ref (self->levels), first, n_levels, is_short };

      self->is_task_short = is_short;
      llk_task_start (&self->task, &funcs, g_memdup2 (&proving, sizeof proving), self);
    }
  return proof;
}

const char *
llk_pack_loader_get_name (LlkPackLoader *self)
{
  return self->name;
}

gboolean
llk_pack_loader_is_current (LlkPackLoader *self, const char *name)
{
  g_autofree char *stamp = llk_pack_folder_get_stamp (name);

  return g_str_equal (name, self->name) && g_strcmp0 (stamp, self->stamp) == 0;
}

const char *
llk_pack_loader_get_problem (LlkPackLoader *self)
{
  return self->error != NULL ? self->error->message : NULL;
}

int
llk_pack_loader_count_levels (LlkPackLoader *self)
{
  return self->levels != NULL ? (int) self->levels->len : 0;
}

int
llk_pack_loader_find_level (LlkPackLoader *self, const char *checksum, int number)
{
  return self->levels != NULL ? llk_pack_find_level (self->levels, checksum, number) : 0;
}

const LlkPackLevel *
llk_pack_loader_get_level (LlkPackLoader *self, int number)
{
  return self->levels->pdata[number - 1];
}

static void
llk_pack_loader_finalize (GObject *object)
{
  LlkPackLoader *self = LLK_PACK_LOADER (object);

  llk_task_cancel (&self->task);
  g_free (self->name);
  g_free (self->stamp);
  g_clear_pointer (&self->levels, g_ptr_array_unref);
  g_hash_table_unref (self->proofs);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (llk_pack_loader_parent_class)->finalize (object);
}

static void
llk_pack_loader_class_init (LlkPackLoaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_pack_loader_finalize;
  changed_signal = llk_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
llk_pack_loader_init (LlkPackLoader *self)
{
  self->proofs = g_hash_table_new_full (NULL, NULL, NULL, proof_free);
}

LlkPackLoader *
llk_pack_loader_new (const LlkRules *rules, const char *name)
{
  static const LlkTaskFuncs funcs = { read_in_thread, reading_done, reading_free };
  LlkPackLoader *self = g_object_new (LLK_TYPE_PACK_LOADER, NULL);

  self->rules = rules;
  self->name = g_strdup (name);
  self->stamp = llk_pack_folder_get_stamp (name);
  llk_task_start (&self->task, &funcs, g_memdup2 (&(Reading){ rules, g_strdup (name) }, sizeof (Reading)),
                  self);
  return self;
}
