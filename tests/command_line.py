"""The `kibook` command, run in this process."""

from click.testing import CliRunner

from kibook.cli import main


def kibook(*arguments, status=0, **options):
    done = CliRunner().invoke(
        main, list(map(str, arguments)), prog_name="kibook", catch_exceptions=False, **options
    )
    assert done.exit_code == status, done.output
    return done


def files_in(folder):
    """The bytes of every file, by its path inside the folder."""
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
