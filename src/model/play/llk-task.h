#pragma once

#include "core/llk-budget.h"

/* Work for another thread, on data of its own. */
typedef struct _LlkTask LlkTask;

typedef struct
{
  void (*work) (gpointer data, LlkBudget *budget); /* in a thread; the budget ends only on cancellation */
  void (*done) (gpointer data, gpointer owner);    /* in the caller's main context, unless cancelled */
  GDestroyNotify free;                             /* always, last */
} LlkTaskFuncs;

/* Cancels the task in @slot and starts a new one there. The slot is emptied before done() is called. */
void llk_task_start (LlkTask **slot, const LlkTaskFuncs *steps, gpointer data, gpointer owner);

/* Empties @slot. The work stops at its next look at the budget, and its answer is dropped. */
void llk_task_cancel (LlkTask **slot);
