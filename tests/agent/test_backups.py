"""Backing up, and restoring into either kind of database."""

from tests.support.assistants import TALLY, Server, parlour, write_config


def assistant_in(folder, database):
    folder.mkdir()
    return write_config(folder, {"tally": TALLY}, connectors={"rest": {}}, database=database)


def test_a_backup_of_a_running_server_moves_to_the_other_kind_of_database(tmp_path, database_url, postgresql):
    old = assistant_in(tmp_path / "old", database_url)
    new = assistant_in(tmp_path / "new", postgresql.new_database() if "sqlite" in database_url else "")
    backup = tmp_path / "backup.zip"
    with Server(old) as server:
        server.say("/tally 5 kept")
        (tmp_path / "old/data/skills/tally").mkdir(parents=True)
        (tmp_path / "old/data/skills/tally/model.json").write_text("learned")
        assert parlour("backup", backup, "--config", old).returncode == 0
    assert backup.stat().st_mode & 0o077 == 0

    assert parlour("restore", backup, "--config", new).returncode == 0
    assert (tmp_path / "new/data/skills/tally/model.json").read_text() == "learned"
    with Server(new) as server:
        assert server.say("2")[0]["text"] == "Total: 7"
        assert "word lists: 1" in server.say("/forget")[0]["text"]
    assert "not empty" in parlour("restore", backup, "--config", new).stderr


def test_a_good_backup_is_never_replaced_by_a_useless_one(tmp_path):
    config = assistant_in(tmp_path / "home", "${PARLOUR_DATABASE:-}")
    backup, real = tmp_path / "backup.zip", {"PARLOUR_DATABASE": f"sqlite:///{tmp_path}/real.db"}

    def refusal(file, env=None):
        run = parlour("backup", file, "--config", config, env=env)
        return run.returncode == 2 and run.stderr

    parlour("chat", "--config", config, stdin="/tally 5\n", env=real)
    assert not refusal(backup, real)
    assert not refusal(backup, real)
    good = backup.read_bytes()
    assert "is a backup of" in refusal(backup)
    assert "is empty" in refusal(tmp_path / "new.zip")
    assert "not a backup" in refusal(tmp_path / "real.db", real)
    for file in tmp_path.glob("real.db*"):
        file.unlink()
    assert "is empty" in refusal(backup, real)
    assert backup.read_bytes() == good
