import pytest

from glare_ray.report.build import build_report
from tests.report.stores import study


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The store, launch and report folder of a study with one failed trial."""
    store, launch = study(tmp_path_factory.mktemp("a lab é"), failed=True)
    return store, launch, build_report(store, launch).parent
