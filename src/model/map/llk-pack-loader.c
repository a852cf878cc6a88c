#include "model/map/llk-pack-loader.h"

#include "core/llk-signal.h"
#include "model/play/llk-task.h"
#include "model/store/llk-pack-folder.h"

struct _LlkPackLoader
{
  GObject parent_instance;

  const LlkRules *rules;
  char *name;
  GPtrArray *levels;
  GHashTable *proofs; /* by number */
  GError *error;
  LlkTask *task;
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
  int number;
  LlkNumbers *deal;
  LlkPackProof *proof;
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
  llk_pack_proof_clear (proof);
  g_free (proof);
}

static void
prove_in_thread (gpointer data, LlkBudget *budget)
{
  Proving *proving = data;

  *proving->proof = proving->rules->packs->prove (proving->deal, budget);
}

static void
proving_done (gpointer data, gpointer self)
{
  Proving *proving = data;

  g_hash_table_insert (LLK_PACK_LOADER (self)->proofs, GINT_TO_POINTER (proving->number),
                       g_steal_pointer (&proving->proof));
  g_signal_emit (self, changed_signal, 0);
}

static void
proving_free (gpointer data)
{
  Proving *proving = data;

  g_array_unref (proving->deal);
  g_clear_pointer (&proving->proof, proof_free);
  g_free (proving);
}

const LlkPackProof *
llk_pack_loader_ask_proof (LlkPackLoader *self, int number)
{
  static const LlkTaskFuncs funcs = { prove_in_thread, proving_done, proving_free };
  const LlkPackProof *proof = g_hash_table_lookup (self->proofs, GINT_TO_POINTER (number));

  if (proof == NULL && self->task == NULL)
    {
      const Proving proving = { self->rules, number,
                                g_array_ref (llk_pack_loader_get_level (self, number)->deal),
                                g_new0 (LlkPackProof, 1) };

      llk_task_start (&self->task, &funcs, g_memdup2 (&proving, sizeof proving), self);
    }
  return proof;
}

const char *
llk_pack_loader_get_name (LlkPackLoader *self)
{
  return self->name;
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
  llk_task_start (&self->task, &funcs, g_memdup2 (&(Reading){ rules, g_strdup (name) }, sizeof (Reading)),
                  self);
  return self;
}
