"""Passes that replace one dialect with a lower one."""
