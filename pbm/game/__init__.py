"""Driving a rule set: playing a step, rehearsing a sheet, and proving a record."""
