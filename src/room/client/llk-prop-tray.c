#include "room/client/llk-prop-tray.h"

/* Empties the slots whose prop is not among those that are @unplaced, and counts the rest off. It looks at
 * the slots whose action has been done, or at the others. */
static void
keep_held (LlkPropTray *tray, const LlkRoomSeat *seat, gboolean are_done, int unplaced[LLK_N_PROPS])
{
  for (int i = 0; i < LLK_ROOM_MAX_PROPS; i++)
    {
      const gboolean is_done = tray->slots[i].seq != 0 && tray->slots[i].seq <= seat->seq;

      if (!tray->slots[i].is_filled || is_done != are_done)
        continue;
      tray->slots[i].is_filled = unplaced[tray->slots[i].prop] > 0;
      unplaced[tray->slots[i].prop] -= tray->slots[i].is_filled;
      if (is_done || !tray->slots[i].is_filled)
        tray->slots[i].seq = 0;
    }
}

guint
llk_prop_tray_follow (LlkPropTray *tray, const LlkRoomSeat *seat)
{
  int unplaced[LLK_N_PROPS] = { 0 };
  guint filled = 0;
  int slot = 0;

  for (int i = 0; i < seat->n_props; i++)
    unplaced[seat->props[i]]++;

  /* Of two equal props, the one that was used goes. */
  keep_held (tray, seat, FALSE, unplaced);
  keep_held (tray, seat, TRUE, unplaced);

  for (LlkProp prop = 0; prop < LLK_N_PROPS; prop++)
    for (; unplaced[prop] > 0; slot++)
      if (!tray->slots[slot].is_filled)
        {
          tray->slots[slot].is_filled = TRUE;
          tray->slots[slot].prop = prop;
          filled |= 1U << slot;
          unplaced[prop]--;
        }
  return filled;
}
