"""Released names that have moved or retired. The product never imports this package."""
