cli_sources = files('llk-cli.c')
