"""Deadlines, reminders and holidays, as arithmetic on times. It reads no clock."""
