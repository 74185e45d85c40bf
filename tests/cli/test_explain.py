from lantern.cli import main
from lantern.loader.catalogue import catalogue


def test_explain(capsys):
    assert main(["explain", "dead-end"]) == 0
    assert "You slide back down." in capsys.readouterr().out
    assert main(["explain"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == len(catalogue())
    assert main(["explain", "softlock"]) == 2
    assert '"soft-lock"' in capsys.readouterr().err
