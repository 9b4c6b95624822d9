from tests.study.conftest import coached  # noqa: F401
