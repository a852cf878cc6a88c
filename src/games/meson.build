subdir('link')
subdir('mines')
subdir('blocks')

rules_lib = static_library('rules', 'llk-games.c', link_rules_sources, mines_rules_sources, blocks_rules_sources, c_args: strict_args, dependencies: core_dep)
rules_dep = declare_dependency(link_with: rules_lib, dependencies: core_dep)

views_lib = static_library('views', 'llk-game-descriptions.c', link_view_sources, mines_view_sources, blocks_view_sources, c_args: strict_args, dependencies: [rules_dep, paint_dep])
views_dep = declare_dependency(link_with: views_lib, dependencies: [rules_dep, paint_dep])
