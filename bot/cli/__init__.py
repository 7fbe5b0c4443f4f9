"""The `changgu` command. Its modules import the rest only inside a command, so that `--help` is quick."""
