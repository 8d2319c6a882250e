"""Files in and out: the only place that knows units, spellings and line numbers."""
