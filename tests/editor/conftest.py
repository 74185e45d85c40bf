import pytest
import pytest_lsp
from lsprotocol.types import WorkspaceSymbolParams

from tests.editor.client import CONFIG, Editor, begin
from tests.editor.inn import INN


@pytest_lsp.fixture(config=CONFIG, scope="session")
async def client(lsp_client: pytest_lsp.LanguageClient):
    await begin(lsp_client, pytest_lsp.client_capabilities("visual-studio-code"))
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
async def editor(client, tmp_path, capsys):
    """With the inn on its disk, and no file open. The server outlives its own faults, so its log is read for them."""
    editor = Editor(client, tmp_path / "the inn é")
    editor.write(INN)
    yield editor
    editor.close()
    await client.workspace_symbol_async(WorkspaceSymbolParams("?"))
    assert "Traceback" not in capsys.readouterr().err
