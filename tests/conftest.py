import os

import pytest
from hypothesis import settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=300, database=None
)
settings.load_profile("seeded")
# Or each of the many commands that the tests run would compile the solver anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(autouse=True, scope="session")
def cache_folder(tmp_path_factory):
    """Tests leave the user's own cache alone."""
    os.environ["EIGHTFOLD_CACHE"] = str(tmp_path_factory.mktemp("cache"))
