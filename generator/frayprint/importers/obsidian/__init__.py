"""Obsidian's notes, and its plug-ins Fantasy Statblocks and Initiative Tracker."""
