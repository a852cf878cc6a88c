# Each is activities/llk-NAME.c, which defines llk_activity_NAME. Their home cards stand in this order.
activities = [
  'journey',
  'daily',
  'arcade',
  'practice',
  'free-play',
  'puzzles',
  'race',
  'trail',
  'pack-play',
]

activity_files = []
activity_names = []
foreach name : activities
  activity_files += 'activities/llk-@0@.c'.format(name)
  activity_names += 'llk_activity_' + name.underscorify()
endforeach
configure_file(
  input: 'activities/llk-activity-list.h.in',
  output: 'llk-activity-list.h',
  configuration: {'NAMES': ', '.join(activity_names), 'ADDRESSES': '&' + ', &'.join(activity_names)},
)

model_lib = static_library(
  'model',
  activity_files,
  'activities/llk-activities.c',
  'activities/llk-card-text.c',
  'activities/llk-result-text.c',
  'activities/llk-level-play.c',
  'activities/llk-rewards.c',
  'activities/llk-level-progress.c',
  'activities/llk-numbered-levels.c',
  'map/llk-level-totals.c',
  'map/llk-map-page.c',
  'match/llk-challenge.c',
  'match/llk-deal-checksum.c',
  'match/llk-import-export.c',
  'match/llk-last-winnable.c',
  'match/llk-match.c',
  'match/llk-replay.c',
  'match/llk-rival-game.c',
  'play/llk-activity.c',
  'play/llk-advisor.c',
  'play/llk-autosaver.c',
  'play/llk-board.c',
  'play/llk-clock.c',
  'play/llk-game-clock.c',
  'play/llk-game-manager.c',
  'play/llk-option-actions.c',
  'play/llk-pack-loader.c',
  'play/llk-recorder.c',
  'play/llk-review.c',
  'play/llk-rival-position.c',
  'play/llk-session-action-group.c',
  'play/llk-session.c',
  'play/llk-task.c',
  'store/llk-encoding-migration.c',
  'store/llk-export-unsaved.c',
  'store/llk-key-file.c',
  'store/llk-pack-folder.c',
  'store/llk-progress-migration.c',
  'store/llk-progress.c',
  'store/llk-record.c',
  'store/llk-records-file.c',
  'store/llk-records-format.c',
  'store/llk-records.c',
  'store/llk-save-comparison.c',
  'store/llk-save-files.c',
  'store/llk-settings.c',
  'store/llk-store-io.c',
  'store/llk-write-queue.c',
  c_args: strict_args,
  dependencies: [rules_dep, gio_dep],
)
model_dep = declare_dependency(link_with: model_lib, dependencies: [rules_dep, gio_dep])
