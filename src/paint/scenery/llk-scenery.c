#include "paint/scenery/llk-scenery.h"

#include "paint/scenery/llk-scenery-parts.h"

/* Each scene is painted from the back to the front. The columns are those of LlkLayer. */

static const LlkLayer meadow[] = {
  { llk_scenery_sky, 0, 0.56, 0, 0x1f4484, 0xffcc88, 0x8c84b8 },
  { llk_scenery_sun, 0.5, 0.47, 0.075, 0xfff4cf, 0xffd08a, 100 },
  { llk_scenery_clouds, 0, 0.3, 0.3, 0xffd3bd, 0, 5 },
  { llk_scenery_birds, -0.6, 0.2, 0.016, 0xffe8d8, 0, 5 },
  { llk_scenery_ridges, 0.05, 0.58, 0.1, 0x8c8cb8, 0xf0c4a0, 7 },
  { llk_scenery_hills, 0.01, 0.63, 0.08, 0x6c9c98, 0xc0c490, 3 },
  { llk_scenery_hills, 0, 0.7, 0.1, 0x78ac68, 0x54946c, 14 },
  { llk_scenery_trees, 0.1, 0, 0.055, 0x3c7c64, 0xb4cc78, 22 },
  { llk_scenery_hills, 0.06, 0.8, 0.11, 0x58a04c, 0x246c50, 25 },
  { llk_scenery_trees, 0.6, 0, 0.22, 0x1c5444, 0x8cc058, 6 },
  { llk_scenery_grass, 0, 0, 0.035, 0x246c48, 0xffd040, 110 },
  { llk_scenery_hills, 0.05, 0.93, 0.09, 0x20644a, 0x123c36, 8 },
  { llk_scenery_grass, 0, 0, 0.07, 0x124034, 0xa8a0ff, 60 },
  { llk_scenery_grass, 0.1, 0, 0.14, 0x0c2e2a, 0xff7090, 46 },
  { 0 },
};

static const LlkLayer garden[] = {
  { llk_scenery_sky, 0, 0.68, 0, 0x3a1f52, 0xffc0a0, 0xa8527f },
  { llk_scenery_clouds, 0, 0.33, 0.28, 0xf7a8b8, 0, 4 },
  { llk_scenery_ridges, 0.06, 0.58, 0.14, 0x84447c, 0xf5b09c, 5 },
  { llk_scenery_glow, -0.45, 0.74, 0.24, 0xfff0c8, 0xfff0c8, 100 },
  { llk_scenery_hills, 0, 0.8, 0.04, 0xb86c8c, 0x7c4070, 2 },
  { llk_scenery_pagoda, -0.45, 0.79, 0.034, 0x94527c, 0xffe0a8, 4 },
  { llk_scenery_trees, 0.8, 0, 0.36, 0x7c3870, 0xe488a8, 4 },
  { llk_scenery_moon_gate, -0.45, 0.82, 0.135, 0xdcb0c0, 0x7d5884, 0 },
  { llk_scenery_hills, 0, 0.84, 0.035, 0x33224c, 0x241a3c, 6 },
  { llk_scenery_pagoda, 0.58, 0.82, 0.2, 0x2a1840, 0xffb877, 2 },
  { llk_scenery_rock, 0.06, 0, 0.13, 0x30214a, 0x543c70, 0 },
  { llk_scenery_water, -0.45, 0.86, 0.6, 0x1f1638, 0xffc8c8, 40 },
  { llk_scenery_hills, 0.12, 1.05, 0.04, 0x170f2a, 0x170f2a, 4 },
  { llk_scenery_rock, -0.92, 0, 0.29, 0x170f2a, 0x3c2c58, 0 },
  { llk_scenery_grass, 0.6, 0, 0.13, 0x170f2a, 0xff8fb5, 14 },
  { llk_scenery_bough, -1.02, 0.24, 0.42, 0x201230, 0xff8fb5, 5 },
  { llk_scenery_bough, 1.02, 0.24, 0.36, 0x201231, 0xff8fb5, 4 },
  { 0 },
};

static const LlkLayer falls[] = {
  { llk_scenery_sky, 0, 0.4, 0, 0x0c344c, 0xc8e8b8, 0x337f8c },
  { llk_scenery_karst, 0.03, 0.34, 0.18, 0x3f8a90, 0x9cd0b8, 7 },
  { llk_scenery_birds, 0.2, 0.2, 0.013, 0xe0f8f0, 0, 4 },
  { llk_scenery_cliffs, 0, 0.37, 0.1, 0x276a70, 0x58b0a8, 3 },
  { llk_scenery_pines, 0.3, 0, 0.07, 0x276a70, 0, 50 },
  { llk_scenery_waterfall, 0, 0.84, 0.22, 0x58b0c4, 0xd8f6f4, 18 },
  { llk_scenery_cliffs, 0.5, 0.36, 0.11, 0x174c52, 0x2a7c7c, 12 },
  { llk_scenery_pines, 0.5, 0, 0.12, 0x174c52, 0, 26 },
  { llk_scenery_glow, 0, 0.84, 0.36, 0xe4fbf8, 0xe4fbf8, 100 },
  { llk_scenery_billows, -0.5, 0.8, 0.022, 0xe4fbf8, 0x80c8c8, 2 },
  { llk_scenery_water, 0, 0.84, 0.5, 0x0b4452, 0xe4fbf8, 70 },
  { llk_scenery_cliffs, 0.8, 0.62, 0.26, 0x0c3038, 0x071f28, 5 },
  { llk_scenery_pines, 0.8, 0, 0.22, 0x0c3038, 0, 9 },
  { 0 },
};

static const LlkLayer glacier[] = {
  { llk_scenery_sky, 0, 0.72, 0, 0x060d2a, 0x1f7088, 0x0e2a55 },
  { llk_scenery_sparks, 0, 0.6, 0.002, 0xffffff, 0, 170 },
  { llk_scenery_aurora, -0.5, 0.42, 0.4, 0x38b8e0, 0xc050d8, 5 },
  { llk_scenery_aurora, 0.2, 0.62, 0.58, 0x45f5b0, 0x9050e8, 2 },
  { llk_scenery_peaks, 0.1, 0.72, 0.25, 0xe0fcff, 0x2c70b0, 4 },
  { llk_scenery_ridges, 0.05, 0.785, 0.05, 0xb8f0f8, 0x3478b0, 9 },
  { llk_scenery_water, 0.1, 0.78, 0.6, 0x071a3a, 0xa0ffe0, 50 },
  { llk_scenery_peaks, 0.13, 1.04, 0.13, 0x58a0d0, 0x102c5c, 21 },
  { 0 },
};

static const LlkLayer dunes[] = {
  { llk_scenery_sky, 0, 0.6, 0, 0x451c48, 0xffb050, 0xc84c48 },
  { llk_scenery_sun, -0.42, 0.49, 0.13, 0xffe2a0, 0xffa850, 90 },
  { llk_scenery_clouds, 0, 0.32, 0.4, 0xff9868, 0, 4 },
  { llk_scenery_dunes, 0, 0.61, 0.06, 0xe88450, 0xf09c58, 3 },
  { llk_scenery_dunes, 0, 0.7, 0.11, 0xe88840, 0xc05c3c, 11 },
  { llk_scenery_dunes, 0, 0.82, 0.15, 0xd06c34, 0x8c3834, 6 },
  { llk_scenery_camels, 0.3, 0, 0.06, 0x3c1428, 0, 4 },
  { llk_scenery_dunes, 0.04, 1, 0.19, 0x923c2e, 0x481a2c, 18 },
  { llk_scenery_grass, 0.7, 0, 0.09, 0x300f22, 0, 8 },
  { 0 },
};

static const LlkLayer wall[] = {
  { llk_scenery_sky, 0, 0.5, 0, 0x1c3854, 0xffd480, 0x6c8c94 },
  { llk_scenery_sun, 0.62, 0.31, 0.05, 0xfff2cc, 0xffd480, 90 },
  { llk_scenery_clouds, 0, 0.24, 0.3, 0xffe0a8, 0, 4 },
  { llk_scenery_peaks, 0.02, 0.5, 0.16, 0x9ca8a4, 0xf0cc8c, 8 },
  { llk_scenery_birds, -0.55, 0.3, 0.014, 0x24384c, 0, 5 },
  { llk_scenery_ridges, 0.03, 0.6, 0.13, 0x5c8084, 0xc8b484, 5 },
  { llk_scenery_great_wall, -0.13, 0, 0.015, 0xd0b080, 0xe8c890, 3 },
  { llk_scenery_ridges, 0, 0.7, 0.11, 0x3c606c, 0x8c9478, 17 },
  { llk_scenery_pines, 0, 0, 0.04, 0x3c606c, 0, 90 },
  { llk_scenery_ridges, 0.08, 0.88, 0.21, 0x284450, 0x1c303c, 32 },
  { llk_scenery_great_wall, -0.06, 0, 0.044, 0xc08848, 0xe8b060, 2 },
  { llk_scenery_hills, 0.06, 0.98, 0.04, 0x142028, 0x101820, 2 },
  { llk_scenery_trees, 0.3, 0, 0.1, 0x9c5424, 0xe89838, 22 },
  { llk_scenery_hills, 0.06, 1.05, 0.04, 0x101820, 0x101820, 3 },
  { llk_scenery_trees, 0.55, 0, 0.17, 0x68281c, 0xc05828, 14 },
  { 0 },
};

static const LlkLayer lake[] = {
  { llk_scenery_sky, 0, 0.66, 0, 0x0e1444, 0x98a8e4, 0x304494 },
  { llk_scenery_sparks, 0, 0.5, 0.0018, 0xffffff, 0, 110 },
  { llk_scenery_clouds, 0, 0.33, 0.3, 0x9cacec, 0, 4 },

  { llk_scenery_karst, 0.05, 0.64, 0.27, 0x24348c, 0x8494d8, 3 },
  { llk_scenery_ridges, 0.17, 0.73, 0.11, 0x1c2668, 0x4458a8, 16 },
  { llk_scenery_hills, 0.07, 0.71, 0.02, 0x141a50, 0x141a50, 1 },
  { llk_scenery_trees, 0.75, 0, 0.08, 0x141a50, 0x34448c, 12 },
  { llk_scenery_pagoda, 0.78, 0, 0.055, 0x141a50, 0xffc966, 4 },
  { llk_scenery_bridge, -0.3, 0.68, 0.27, 0x141a50, 0xffd580, 0 },
  { llk_scenery_water, 0.5, 0.68, 0.62, 0x0c1444, 0xfff8e0, 90 },
  { llk_scenery_sun, 0.5, 0.27, 0.07, 0xfff8e0, 0xb0c0ff, 60 },
  { llk_scenery_hills, 0.08, 1.06, 0.02, 0x070a26, 0x070a26, 1 },
  { llk_scenery_grass, 0.6, 0, 0.24, 0x070a26, 0, 24 },
  { 0 },
};

static const LlkLayer festival[] = {
  { llk_scenery_sky, 0, 0.8, 0, 0x16081f, 0xc83c38, 0x4c1038 },
  { llk_scenery_sparks, 0, 0.6, 0.0018, 0xffe0c0, 0, 70 },
  { llk_scenery_firework, -0.5, 0.45, 0.15, 0xffa838, 0xfff0c0, 22 },
  { llk_scenery_firework, 0.42, 0.37, 0.18, 0xff5888, 0xffd8c0, 24 },
  { llk_scenery_firework, -0.1, 0.27, 0.09, 0x58d0e8, 0xe0ffff, 15 },
  { llk_scenery_firework, 0.82, 0.55, 0.08, 0xc090ff, 0xffe0ff, 14 },
  { llk_scenery_town, 0.02, 0.74, 0.022, 0x7c2038, 0xe07048, 0 },
  { llk_scenery_pagoda, -0.74, 0.8, 0.085, 0x480f2c, 0xffa050, 5 },
  { llk_scenery_town, 0.03, 0.83, 0.036, 0x480f2c, 0xf88c48, 0 },
  { llk_scenery_town, 0.06, 0.96, 0.062, 0x1a0718, 0xe88838, 0 },
  { llk_scenery_lanterns, -1, 0.22, 0.04, 0xe8302c, 0xffc058, 3 },
  { llk_scenery_lanterns, 1, 0.18, 0.04, 0xe8302c, 0xffc058, 3 },
  { 0 },
};

static const LlkLayer grove[] = {
  { llk_scenery_sky, 0, 0.8, 0, 0x0a2a20, 0x7cb060, 0x246440 },
  { llk_scenery_glow, 0, 0.66, 0.55, 0xdcf098, 0xdcf098, 60 },
  { llk_scenery_bamboo, 0.08, 0.8, 0.011, 0x3a7c48, 0x5c9c58, 22 },
  { llk_scenery_hills, 0.04, 0.82, 0.04, 0x3c7c44, 0x245c38, 3 },
  { llk_scenery_pagoda, 0.1, 0, 0.09, 0x1c5034, 0xf0e088, 1 },
  { llk_scenery_bamboo, 0.26, 0.88, 0.022, 0x1a5034, 0x3c7c48, 12 },
  { llk_scenery_hills, 0.05, 0.9, 0.05, 0x18482e, 0x0e3022, 9 },
  { llk_scenery_grass, 0.15, 0, 0.07, 0x0e3022, 0, 50 },
  { llk_scenery_bamboo, 0.58, 1, 0.042, 0x082219, 0x205434, 6 },
  { llk_scenery_hills, 0.06, 1.01, 0.04, 0x061a14, 0x061a14, 4 },
  { llk_scenery_grass, 0.3, 0, 0.16, 0x061a14, 0, 24 },
  { llk_scenery_sparks, 0, 0.3, 0.0055, 0xfaffb8, 0xe0ff60, 64 },
  { 0 },
};

static const LlkLayer summit[] = {
  { llk_scenery_sky, 0, 0.6, 0, 0x241c60, 0xffc078, 0x9458a8 },
  { llk_scenery_sparks, 0, 0.25, 0.0016, 0xffffff, 0, 60 },
  { llk_scenery_sun, -0.3, 0.52, 0.1, 0xfff6d0, 0xffc870, 100 },
  { llk_scenery_clouds, 0, 0.34, 0.34, 0xffb0a8, 0, 4 },
  { llk_scenery_peaks, 0.1, 0.66, 0.15, 0xb070a8, 0xe8a0a0, 6 },
  { llk_scenery_billows, 0, 0.64, 0.03, 0xffd8b0, 0xe898a0, 1 },
  { llk_scenery_peaks, 0.16, 0.8, 0.26, 0x7c4c98, 0xb878a8, 13 },
  { llk_scenery_billows, 0, 0.75, 0.05, 0xf8b8b0, 0xac70a8, 2 },
  { llk_scenery_cliffs, 0.62, 0.62, 0.22, 0x2c1c54, 0x4c3078, 7 },
  { llk_scenery_pines, 0.6, 0, 0.1, 0x2c1c54, 0, 12 },
  { llk_scenery_pagoda, 0.78, 0, 0.095, 0x2c1c54, 0xffc966, 5 },
  { llk_scenery_birds, -0.55, 0.4, 0.016, 0x3c2460, 0, 5 },
  { llk_scenery_billows, 0.04, 0.87, 0.065, 0xb880b8, 0x68489c, 3 },
  { llk_scenery_billows, 0.04, 0.97, 0.08, 0x584094, 0x382870, 4 },
  { 0 },
};

static const LlkLayer shore[] = {
  { llk_scenery_sky, 0, 0.56, 0, 0x14487c, 0xffc890, 0x5c9cb8 },
  { llk_scenery_clouds, 0, 0.27, 0.32, 0xffe0c8, 0, 5 },
  { llk_scenery_birds, 0.35, 0.24, 0.015, 0xfff4e8, 0, 5 },
  { llk_scenery_karst, 0.17, 0.655, 0.1, 0x487898, 0x90a8b0, 11 },
  { llk_scenery_water, 0.12, 0.56, 0.9, 0x0870a0, 0xfff0c8, 90 },
  { llk_scenery_sun, 0.12, 0.47, 0.07, 0xfff4d0, 0xffc080, 100 },
  { llk_scenery_junk, -0.2, 0.585, 0.045, 0x385070, 0xd88868, 0 },
  { llk_scenery_junk, 0.5, 0.66, 0.15, 0x241c34, 0xd8482c, 0 },
  { llk_scenery_beach, 1, 0.86, 0.02, 0xc89868, 0x5c4044, 3 },
  { llk_scenery_hills, 0.12, 1.07, 0.04, 0x141c2c, 0x141c2c, 4 },
  { llk_scenery_palms, -0.9, 0, 0.66, 0x0e2030, 0x143c40, 2 },
  { llk_scenery_grass, 0.62, 0, 0.13, 0x141c2c, 0, 16 },
  { 0 },
};

static const LlkLayer maples[] = {
  { llk_scenery_sky, 0, 0.6, 0, 0x2c3c5c, 0xffdca0, 0xb08c88 },
  { llk_scenery_sun, -0.1, 0.4, 0.06, 0xfff4d8, 0xffd8a0, 80 },
  { llk_scenery_birds, 0.15, 0.27, 0.014, 0x4c3040, 0, 7 },
  { llk_scenery_ridges, 0.1, 0.6, 0.14, 0xa87478, 0xf0c49c, 12 },
  { llk_scenery_ridges, 0.14, 0.7, 0.09, 0xb85c44, 0xe09860, 4 },
  { llk_scenery_pagoda, 0.5, 0, 0.055, 0x6c2c30, 0xffd890, 3 },
  { llk_scenery_trees, 0.15, 0, 0.06, 0xc05c34, 0xf0a848, 50 },
  { llk_scenery_hills, 0.12, 0.79, 0.04, 0x702428, 0x501c24, 7 },
  { llk_scenery_trees, 0.3, 0, 0.13, 0xc86820, 0xf8c040, 14 },
  { llk_scenery_trees, 0.48, 0, 0.19, 0x9c2020, 0xe85028, 11 },
  { llk_scenery_bridge, 0, 0.78, 0.17, 0x481820, 0xffd580, 0 },
  { llk_scenery_water, -0.1, 0.78, 0.6, 0x281828, 0xffe0b0, 50 },
  { llk_scenery_hills, 0.1, 1.05, 0.04, 0x200e18, 0x200e18, 5 },
  { llk_scenery_grass, 0.6, 0, 0.15, 0x200e18, 0, 16 },
  { llk_scenery_maple_bough, -1.02, 0.2, 0.5, 0x241018, 0xd82820, 5 },
  { llk_scenery_maple_bough, 1.02, 0.17, 0.44, 0x241019, 0xd82820, 5 },
  { llk_scenery_falling_leaves, 0, 0.3, 0.007, 0xe03820, 0xffb030, 20 },
  { 0 },
};

static const LlkLayer terraces[] = {
  { llk_scenery_sky, 0, 0.45, 0, 0x24587c, 0xffe4b0, 0x88b0b4 },
  { llk_scenery_sun, -0.45, 0.27, 0.055, 0xfffae0, 0xffe4a8, 90 },
  { llk_scenery_clouds, 0, 0.2, 0.3, 0xfff0d8, 0, 4 },
  { llk_scenery_karst, 0.03, 0.46, 0.18, 0x6c9ca4, 0xe0dcb8, 9 },
  { llk_scenery_birds, 0.1, 0.2, 0.014, 0xffffff, 0, 4 },
  { llk_scenery_billows, 0, 0.45, 0.022, 0xfff0d0, 0xb8ccb0, 5 },
  { llk_scenery_ridges, 0.07, 0.55, 0.09, 0x3c7c70, 0x8cb490, 6 },
  { llk_scenery_trees, 0.4, 0, 0.05, 0x306c60, 0x80b078, 20 },
  { llk_scenery_pagoda, 0.62, 0, 0.05, 0x24504c, 0xffd890, 2 },
  { llk_scenery_terraces, 2, 0.55, 0.06, 0x3c8448, 0xffe4b0, 9 },
  { llk_scenery_hills, 0.13, 1.07, 0.04, 0x08221c, 0x08221c, 4 },
  { llk_scenery_grass, 0.55, 0, 0.2, 0x08221c, 0, 22 },
  { 0 },
};

static const LlkLayer steppe[] = {
  { llk_scenery_sky, 0, 0.72, 0, 0x080a28, 0x6c6ca8, 0x1c2460 },
  { llk_scenery_sparks, 0, 0.7, 0.0024, 0xffffff, 0, 190 },
  { llk_scenery_milky_way, 0, 0.74, 0.0014, 0xf0c0d8, 0x88a0ff, 3 },
  { llk_scenery_ridges, 0.02, 0.73, 0.06, 0x303870, 0x505c94, 8 },
  { llk_scenery_hills, 0, 0.77, 0.045, 0x28486c, 0x1c3854, 3 },
  { llk_scenery_horses, 0.3, 0, 0.055, 0x0a1428, 0, 4 },
  { llk_scenery_hills, 0, 0.84, 0.04, 0x1c4850, 0x102c3c, 10 },
  { llk_scenery_yurt, -0.2, 0, 0.055, 0x98a4cc, 0xffc966, 0 },
  { llk_scenery_glow, -0.52, 0.86, 0.22, 0xffb050, 0xffb050, 55 },
  { llk_scenery_yurt, -0.52, 0.84, 0.11, 0xbcc4e4, 0xffc966, 0 },
  { llk_scenery_hills, 0.04, 0.96, 0.05, 0x0e2830, 0x081820, 6 },
  { llk_scenery_grass, 0, 0, 0.1, 0x06141c, 0xb0c0ff, 44 },
  { 0 },
};

typedef struct
{
  const char *id;
  const LlkLayer *layers;
  LlkColor ground;
  LlkColor flowers; /* in the ground's grass, or 0 */
  int n_tufts;
} Scene;

static const Scene scenes[] = {
  { "meadow", meadow, 0x3c8a4c, 0xffd040, 40 },
  { "garden", garden, 0x4c3468, 0xff8fb5, 20 },
  { "falls", falls, 0x1f6458, 0, 30 },
  { "glacier", glacier, 0x3c70a8, 0, 0 },
  { "dunes", dunes, 0x9c4830, 0, 10 },
  { "wall", wall, 0x4c4c38, 0xe89838, 24 },
  { "lake", lake, 0x24346c, 0, 30 },
  { "festival", festival, 0x54203c, 0, 0 },
  { "grove", grove, 0x245c38, 0, 40 },
  { "summit", summit, 0x48347c, 0, 14 },
  { "shore", shore, 0x94704c, 0, 8 },
  { "maples", maples, 0x6c3428, 0xffb030, 24 },
  { "terraces", terraces, 0x2c6c44, 0, 40 },
  { "steppe", steppe, 0x1c4450, 0xb0c0ff, 36 },
};

static const Scene *
find_scene (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    if (g_strcmp0 (id, scenes[i].id) == 0)
      return &scenes[i];
  return NULL;
}

static void
draw_scene (const LlkLayer *layers, cairo_t *cr, LlkRect area)
{
  /* The last term keeps the number of trees and houses down in a very wide, low area. */
  const double unit = fmax (fmin (area.height, 0.82 * sqrt (area.width * area.height)), area.width / 8);
  LlkScenery scenery = {
    .cr = cr, .half_width = area.width / unit / 2, .height = area.height / unit, .layers = layers
  };
  cairo_path_t *path;

  if (area.width < 1 || area.height < 1)
    return;
  path = cairo_copy_path (cr);
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_clip (cr);
  cairo_translate (cr, area.x + area.width / 2, area.y);
  cairo_scale (cr, unit, unit);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  for (const LlkLayer *layer = layers; layer->paint != NULL; layer++)
    llk_scenery_paint_layer (&scenery, layer);
  cairo_restore (cr);
  cairo_append_path (cr, path);
  cairo_path_destroy (path);
}

gboolean
llk_scenery_draw (const char *id, cairo_t *cr, LlkRect area)
{
  const Scene *scene = find_scene (id);

  if (scene != NULL)
    draw_scene (scene->layers, cr, area);
  return scene != NULL;
}

void
llk_scenery_draw_behind_ground (const char *id, cairo_t *cr, LlkRect area, double horizon)
{
  const Scene *scene = find_scene (id);
  const double distance = ceil (horizon - area.y) + 2;
  const LlkColor shade = llk_color_mix (scene->ground, 0x080c18, 0.3);
  const LlkLayer ground[] = {
    { llk_scenery_hills, 0.015, (horizon - area.y) / area.height, 0.035,
      llk_color_mix (scene->ground, 0xffffff, 0.1), scene->ground, 5 },
    { llk_scenery_grass, 0, 0, 0.055, shade, scene->flowers, scene->n_tufts },
    { 0 },
  };

  draw_scene (scene->layers, cr, (LlkRect){ area.x, area.y, area.width, distance });
  draw_scene (ground, cr, area);
}

LlkColor
llk_scenery_get_ground_color (const char *id)
{
  return find_scene (id)->ground;
}
