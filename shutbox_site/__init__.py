import play  # noqa: F401  (it finds this package's released names too)
