"""For code that cannot import Django, or that is imported before its settings are there."""


def gettext_noop(sentence: str) -> str:
    """Puts a sentence in the translators' catalogue. Whoever shows it calls `gettext`."""
    return sentence
