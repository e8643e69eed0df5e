class ExportError(ValueError):
    """That script cannot be written. The message says what to change."""
