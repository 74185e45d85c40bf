"""Reads translations: an adventure's PO files, and those of the engine's own lines."""
