"""Dice that nobody could choose and anybody can check."""
