cli_sources = files('llk-cli.c', 'llk-log-commands.c')
