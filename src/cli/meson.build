cli_sources = files('llk-cli.c', 'llk-verify.c')
