#include "core/text/llk-grapheme.h"

#define NON_JOINER 0x200c
#define JOINER 0x200d

static gboolean
is_flag_half (gunichar c)
{
  return c >= 0x1f1e6 && c <= 0x1f1ff;
}

static gboolean
is_extender (gunichar c)
{
  const gboolean is_skin_tone = c >= 0x1f3fb && c <= 0x1f3ff;
  const gboolean is_tag = c >= 0xe0020 && c <= 0xe007f;
  const gboolean is_halfwidth_voicing = c == 0xff9e || c == 0xff9f;

  return g_unichar_ismark (c) || c == JOINER || c == NON_JOINER || is_skin_tone || is_tag
         || is_halfwidth_voicing;
}

/* GLib has no emoji property. These blocks hold every emoji that joins, including those newer than GLib. */
static gboolean
is_pictograph (gunichar c)
{
  return (c >= 0x2190 && c <= 0x2bff) || (c >= 0x1f000 && c <= 0x1faff);
}

static gboolean
continues_hangul (gunichar before, gunichar c)
{
  const GUnicodeBreakType last = g_unichar_break_type (before);
  const gboolean after_lead = last == G_UNICODE_BREAK_HANGUL_L_JAMO;
  const gboolean after_vowel =
      last == G_UNICODE_BREAK_HANGUL_V_JAMO || last == G_UNICODE_BREAK_HANGUL_LV_SYLLABLE;
  const gboolean after_tail =
      last == G_UNICODE_BREAK_HANGUL_T_JAMO || last == G_UNICODE_BREAK_HANGUL_LVT_SYLLABLE;

  switch (g_unichar_break_type (c))
    {
    case G_UNICODE_BREAK_HANGUL_L_JAMO:
    case G_UNICODE_BREAK_HANGUL_LV_SYLLABLE:
    case G_UNICODE_BREAK_HANGUL_LVT_SYLLABLE:
      return after_lead;
    case G_UNICODE_BREAK_HANGUL_V_JAMO:
      return after_lead || after_vowel;
    case G_UNICODE_BREAK_HANGUL_T_JAMO:
      return after_vowel || after_tail;
    default:
      return FALSE;
    }
}

const char *
llk_grapheme_end (const char *text)
{
  gunichar before = g_utf8_get_char (text);
  const char *end = g_utf8_next_char (text);

  if (is_flag_half (before) && is_flag_half (g_utf8_get_char (end)))
    end = g_utf8_next_char (end);
  for (; *end != '\0'; end = g_utf8_next_char (end))
    {
      const gunichar c = g_utf8_get_char (end);

      if (!is_extender (c) && !(before == JOINER && is_pictograph (c)) && !continues_hangul (before, c))
        break;
      before = c;
    }
  return end;
}

gboolean
llk_is_one_grapheme (const char *text)
{
  return *text != '\0' && *llk_grapheme_end (text) == '\0';
}
