import pytest
import pytest_lsp

from tests.editor.client import CONFIG, Editor, begin
from tests.editor.inn import INN


@pytest_lsp.fixture(config=CONFIG, scope="session")
async def client(lsp_client: pytest_lsp.LanguageClient):
    await begin(lsp_client, pytest_lsp.client_capabilities("visual-studio-code"))
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
async def editor(client, tmp_path):
    """With the inn on its disk, and no file open."""
    editor = Editor(client, tmp_path / "the inn é")
    editor.write(INN)
    yield editor
    editor.close()
