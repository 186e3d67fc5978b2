"""Where kibook's own data lives: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

CONTENT = _DATA / "content"
SCHEMAS = _DATA / "schemas"
SITE = _DATA / "site"
RUNTIME = _PACKAGE / "runtime"
CONFORMANCE = _PACKAGE / "conformance"
OUTPUT_MARK = ".kibook"
