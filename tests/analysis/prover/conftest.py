import pytest

from tests.analysis.prover.small_rules import small_rules


@pytest.fixture
def under_small_rules():
    with small_rules():
        yield
