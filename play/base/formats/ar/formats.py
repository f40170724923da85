"""Arabic pages use the numerals 0 to 9, which take a decimal point."""

DECIMAL_SEPARATOR = "."
THOUSAND_SEPARATOR = ","
