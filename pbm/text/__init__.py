"""Text in and out: files as people save them, YAML, and the wording of messages."""
