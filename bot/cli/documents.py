import typer


def register(cli: typer.Typer, importing: typer.Typer) -> None:
    pass
