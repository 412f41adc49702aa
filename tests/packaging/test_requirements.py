"""The pinned versions suit every supported Python and system. Only an install tries the wheels."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PINS = [line for line in (ROOT / "constraints.txt").read_text().splitlines() if line[0] != "#"]
NEEDS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]


def in_force(lines, python, system):
    """Each package's allowed versions. No package may have two lines."""
    environment = {"python_version": python, "sys_platform": system}
    versions = {}
    for requirement in map(Requirement, lines):
        if requirement.marker is None or requirement.marker.evaluate(environment):
            name = canonicalize_name(requirement.name)
            assert name not in versions
            versions[name] = requirement.specifier
    return versions


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_each_dependency_has_one_pin_that_it_allows(python, system):
    pins = in_force(PINS, python, system)
    assert pins.keys() == in_force(PINS, "3.11", "linux").keys()
    for name, allowed in in_force(NEEDS, python, system).items():
        (pin,) = pins[name]
        assert pin.version in allowed, name


def test_macos_gets_no_numpy_that_raises_false_overflow_flags():
    assert "2.3.5" not in in_force(NEEDS, "3.11", "darwin")["numpy"]
    assert "2.3.5" in in_force(NEEDS, "3.11", "linux")["numpy"]
