subdir('link')

rules_lib = static_library('rules', link_rules_sources, c_args: strict_args, dependencies: core_dep)
rules_dep = declare_dependency(link_with: rules_lib, dependencies: core_dep)
