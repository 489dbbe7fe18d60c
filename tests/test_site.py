"""`eightfold build` and `eightfold serve`."""

import socket
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from solver.cli import main
from tools.browser import served


def test_a_build_replaces_its_own_files_and_leaves_others(tmp_path):
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/notes.bin").write_text("mine")
    assert main(["build", str(tmp_path)]) == main(["build", str(tmp_path)]) == 0
    assert (tmp_path / "assets/notes.bin").read_text() == "mine"
    assert "Eightfold" in (tmp_path / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "flags"), [("index.html", []), ("eightfold.html", ["--single-file"])]
)
def test_a_build_never_overwrites_a_file_that_it_did_not_write(tmp_path, capsys, name, flags):
    (tmp_path / name).write_text("my course page")
    assert main(["build", str(tmp_path), *flags]) == 2
    assert "in the way" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my course page"]


def test_a_build_keeps_a_file_of_its_own_that_was_edited(tmp_path):
    main(["build", str(tmp_path)])
    (tmp_path / "index.html").write_text("edited")
    assert main(["build", str(tmp_path)]) == 2
    assert (tmp_path / "index.html").read_text() == "edited"


def test_the_single_file_is_at_most_twelve_megabytes(tmp_path):
    main(["build", str(tmp_path), "--single-file"])
    assert (tmp_path / "eightfold.html").stat().st_size <= 12_000_000


def test_serve_gives_out_the_site_and_nothing_else():
    with served() as url:
        assert urlsplit(url).hostname == "127.0.0.1"
        statuses = []
        for path in ("/", "/licences.txt", "/../__init__.py", "/%2e%2e/__init__.py", "/assets/"):
            connection = HTTPConnection(urlsplit(url).netloc)
            connection.request("GET", path)
            statuses.append(connection.getresponse().status)
            connection.close()
    assert statuses == [200, 200, 404, 404, 404]


def test_serve_says_when_its_port_is_taken(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "Cannot listen on port" in capsys.readouterr().err


def test_a_build_that_fails_midway_can_be_run_again(tmp_path, monkeypatch):
    write_bytes = Path.write_bytes

    def onto_a_full_disk(path, content):
        write_bytes(path, content[:1_000_000])
        if len(content) > 1_000_000:
            raise OSError("No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", onto_a_full_disk)
        assert main(["build", str(tmp_path)]) == 2
    assert main(["build", str(tmp_path)]) == 0
