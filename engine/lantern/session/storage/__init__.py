"""Where the files of saves are held."""
