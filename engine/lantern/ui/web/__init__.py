"""The part of an exported page that runs beside the engine, in its Worker. It reads no YAML and no disk."""
